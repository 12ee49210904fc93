// usage: node validate_gltf.js FILE.glb
// Prints the errors and warnings of Khronos's validator, and then their count.
const bytes = new Uint8Array(require('fs').readFileSync(process.argv[2]));
require('gltf-validator').validateBytes(bytes).then(({issues}) => {
  for (const issue of issues.messages) {
    if (issue.severity < 2) console.log(issue.code, issue.pointer, issue.message);
  }
  console.log(`${issues.numErrors} errors, ${issues.numWarnings} warnings`);
});
