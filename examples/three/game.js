import {HexMap} from 'hexmap';
import * as THREE from 'three';

const map = HexMap.generate({size: '24x18', seed: 7, preset: 'skirmish'});
const say = (text) => (document.querySelector('output').value = text);

const scene = new THREE.Scene();
scene.background = new THREE.Color(0x59637a);
const sun = new THREE.DirectionalLight(0xfff4e0, 2.4);
sun.position.set(-1, 1.5, 1);
scene.add(sun, new THREE.HemisphereLight(0xdde8ff, 0x554433, 1.3));
const camera = new THREE.PerspectiveCamera(35, innerWidth / innerHeight, 1, 200);
camera.position.set(20, 38, 48);
camera.lookAt(20, 0, 14);
const renderer = new THREE.WebGLRenderer({antialias: true});
renderer.setSize(innerWidth, innerHeight);
document.body.append(renderer.domElement);

const material = new THREE.MeshLambertMaterial({vertexColors: true, flatShading: true});
const water = new THREE.MeshLambertMaterial({vertexColors: true, flatShading: true, transparent: true});

function geometryOf({positions, colors, indices}) {
  const linear = Float32Array.from(colors, (byte, i) => (i % 4 === 3 ? byte / 255 : (byte / 255) ** 2.2));
  return new THREE.BufferGeometry()
    .setAttribute('position', new THREE.BufferAttribute(positions, 3))
    .setAttribute('color', new THREE.BufferAttribute(linear, 4))
    .setIndex(new THREE.BufferAttribute(indices, 1));
}

const models = [];
const chunks = new Map();

/** Replaces the chunks that have changed. */
function rebuild() {
  for (const rect of map.takeChanges()) {
    const {props, ...meshes} = map.build(rect);
    const group = new THREE.Group();
    for (const [part, mesh] of Object.entries(meshes)) group.add(new THREE.Mesh(geometryOf(mesh), part === 'water' ? water : material));
    for (const model of new Set(props.map((prop) => prop.model))) {
      const copies = props.filter((prop) => prop.model === model);
      const mesh = new THREE.InstancedMesh(models[model] ??= geometryOf(map.model(model)), material, copies.length);
      copies.forEach(({matrix, tint}, i) => {
        mesh.instanceMatrix.set(matrix, 16 * i);
        mesh.setColorAt(i, new THREE.Color(tint));
      });
      group.add(mesh);
    }
    const key = `${rect.col},${rect.row}`;
    chunks.get(key)?.removeFromParent().children.forEach((old) => (old.isInstancedMesh ? old : old.geometry).dispose());
    chunks.set(key, group);
    scene.add(group);
  }
}

const unit = new THREE.Mesh(new THREE.ConeGeometry(0.5, 1.6).translate(0, 0.8, 0), new THREE.MeshLambertMaterial({color: 0xe02828}));
let way = [{col: 12, row: 9}];
scene.add(unit);
unit.position.copy(map.position(way[0]));

renderer.domElement.addEventListener('contextmenu', (event) => event.preventDefault());
renderer.domElement.addEventListener('pointerdown', (event) => {
  const caster = new THREE.Raycaster();
  caster.setFromCamera({x: 2 * event.offsetX / innerWidth - 1, y: 1 - 2 * event.offsetY / innerHeight}, camera);
  const cell = map.pick(caster.ray.origin, caster.ray.direction)?.cell;
  if (!cell) return;
  if (event.button === 0) {
    map.raise([cell]);
    rebuild();
    say(`Raised ${cell.col},${cell.row} to ${map.get('elevation', cell)}.`);
  } else {
    const route = map.route(way[0], cell);
    way = route?.cells ?? way;
    say(route ? `The way costs ${route.cost}.` : 'There is no way there.');
  }
});

rebuild();
const clock = new THREE.Clock();
renderer.setAnimationLoop(() => {
  const step = new THREE.Vector3().copy(map.position(way[0])).sub(unit.position);
  const reach = 8 * clock.getDelta();
  if (step.length() <= reach && way.length > 1 && way.shift() && way.length === 1) say(`Arriving at ${way[0].col},${way[0].row}.`);
  unit.position.add(step.clampLength(0, reach));
  renderer.render(scene, camera);
});
