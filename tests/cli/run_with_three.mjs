// usage: node run_with_three.mjs NODE_MODULES CODE_FILE GLB
// Runs some three.js code in which any file that is loaded is GLB.
import {readFileSync} from 'node:fs';
import {pathToFileURL} from 'node:url';

const [modules, codeFile, glb] = process.argv.slice(2);
const THREE = await import(pathToFileURL(`${modules}/three/build/three.module.js`));
const loaders = await import(pathToFileURL(`${modules}/three/examples/jsm/loaders/GLTFLoader.js`));

class GLTFLoader extends loaders.GLTFLoader {
  loadAsync() {
    return this.parseAsync(new Uint8Array(readFileSync(glb)).buffer, '');
  }
}

const AsyncFunction = (async () => {}).constructor;
await new AsyncFunction('THREE', 'GLTFLoader', 'scene', readFileSync(codeFile, 'utf8'))(THREE, GLTFLoader, new THREE.Scene());
