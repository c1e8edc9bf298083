// Wears Meta's emulated Quest 3, after iwer's own script.

window.quest = new IWER.XRDevice(IWER.metaQuest3);
quest.installRuntime({ forceInstall: true });

let frames = 0;

/**
 * Enters VR, and returns how many triangles a frame there has. Later frames do all but draw: they are the
 * headset's heartbeat, and without a GPU they would come too seldom while the models work.
 */
window.enter = async () => {
  const { renderer } = scene.view;
  const render = renderer.render.bind(renderer);
  let triangles = 0;
  renderer.render = (stage, camera) => {
    if (!renderer.xr.isPresenting || ++frames > 1) return stage.updateMatrixWorld();
    render(stage, camera);
    triangles = renderer.info.render.triangles;
  };
  await until(() => !document.getElementById("enter-vr").hidden);
  document.getElementById("enter-vr").click();
  await passFrames(10);
  return triangles;
};

window.passFrames = (count = 3) => {
  const last = frames + count;
  return until(() => frames >= last);
};

/** Aims the right controller at a thing, or at one of the board's buttons once it is there. */
window.aim = async (target) => {
  const { toScene } = await import("/scene/batch.js");
  const { Matrix4, Quaternion, Vector2, Vector3 } = await import("/vendor/three.min.js");
  const { rig, board } = scene.headset;
  let point;
  if (target.thing) {
    const pose = scene.view.stage.poses.of(target.thing);
    point = toScene({ ...pose, height: pose.height + 0.1 });
  } else {
    const { box } = await until(() => board.buttons.find(({ label }) => label === target.button));
    const { x, y } = box.getCenter(new Vector2());
    const { width, height } = board.geometry.parameters;
    const pixels = board.material.map.image;
    point = board.localToWorld(new Vector3((x / pixels.width - 0.5) * width, (0.5 - y / pixels.height) * height, 0));
  }
  const { position, quaternion } = quest.controllers.right;
  const look = new Matrix4().lookAt(new Vector3().copy(position), rig.worldToLocal(point), new Vector3(0, 1, 0));
  quaternion.set(...new Quaternion().setFromRotationMatrix(look));
  await passFrames();
};

window.hold = async (button, down) => {
  quest.controllers.right.updateButtonValue(button, down ? 1 : 0);
  await passFrames();
};

window.press = async (button) => {
  await hold(button, true);
  await hold(button, false);
};
