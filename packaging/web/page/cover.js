// What stands in front of the editor while it loads, and when it cannot go on.
const element = document.getElementById('cover');
const bar = element.querySelector('progress');

export function cover(message) {
  document.getElementById('message').textContent = message;
  bar.hidden = true;
  element.hidden = false;
}

export function uncover() {
  element.hidden = true;
}

/** Fetches a Blob, and shows how far that has come. */
export async function download(address) {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`${address} could not be loaded (${response.status}).`);
  const total = Number(response.headers.get('Content-Length'));
  let done = 0;
  const counting = new TransformStream({
    transform(bytes, next) {
      done += bytes.length;
      if (total > 0) bar.value = done / total;
      next.enqueue(bytes);
    },
  });
  return new Response(response.body.pipeThrough(counting)).blob();
}
