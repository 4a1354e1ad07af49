// Passes the browser's input to the running scene, if currentScene() gives one. Returns the surface's lockPointer.
// The stage is the element around the canvas, which outlasts it.
function listenToInput(stage, currentScene) {
  const on = (target, type, handle) =>
    target.addEventListener(type, event => currentScene() && handle(event, currentScene()), { passive: false });
  const scale = () => stage.firstElementChild.width / stage.clientWidth;
  const place = event => {
    const box = stage.getBoundingClientRect();
    return [(event.clientX - box.left) * scale(), (event.clientY - box.top) * scale()];
  };

  // KeyW is W, ArrowUp is UP, ShiftLeft is LEFT_SHIFT and Digit1 is DIGIT_1.
  const keyName = code => code.replace(/^(Key|Arrow)/, "").replace(/(.+)(Left|Right)$/, "$2$1")
    .replace(/([a-z])([A-Z\d])/, "$1_$2").toUpperCase();
  on(window, "keydown", (event, scene) => {
    // macOS reports no release of a key that was pressed with Command.
    if (event.metaKey) return;
    // The page's own controls keep their keys, and so does the page around a scene that is out of sight.
    if (event.target.matches?.(":not(body, main)") || document.body.dataset.state != "running") return;
    // The browser frees the pointer on a real Escape, but one that a script or WebDriver sends reaches only the page.
    if (event.code == "Escape") lockPointer(false);
    scene.key(keyName(event.code), true);
    // These would scroll or search. The browser keeps its shortcuts, and Tab.
    if (!event.ctrlKey && !event.altKey && /^(Arrow|Page|Home|End|Space|Slash|Quote)/.test(event.code)) {
      event.preventDefault();
    }
  });
  on(window, "keyup", (event, scene) => scene.key(keyName(event.code), false));
  on(window, "blur", (event, scene) => scene.focusLost());

  // Browsers grant the lock only soon after a click or a key, so a refused wish is made again at the next click.
  let wantsLock = false;
  const isLocked = () => document.pointerLockElement == stage;
  const applyLock = () => {
    if (wantsLock && !isLocked()) stage.requestPointerLock?.()?.catch(() => {});
    if (!wantsLock && isLocked()) document.exitPointerLock();
  };
  const lockPointer = locked => {
    wantsLock = locked;
    applyLock();
  };
  on(document, "pointerlockchange", (event, scene) => {
    if (!isLocked()) wantsLock = false;
    scene.pointerLockChanged(isLocked());
    applyLock();
  });

  // Moves and releases come from the window, so that a drag may leave the canvas.
  let last;
  const move = (event, scene) => {
    // A release that the page never heard of would leave a camera following the mouse.
    if (event.type == "mousemove" && !event.buttons) for (const button of [0, 1, 2]) scene.button(button, false);
    const [x, y] = isLocked() && last || place(event);
    const [lastX, lastY] = last ?? [x, y];
    if (!isLocked()) scene.pointer(x, y, x - lastX, y - lastY);
    else if (event.type == "mousemove") scene.pointer(x, y, event.movementX * scale(), event.movementY * scale());
    last = [x, y];
  };
  let clicked;
  on(window, "mousemove", move);
  stage.onmouseleave = () => clicked = false;
  on(stage, "mousedown", (event, scene) => {
    clicked = true;
    move(event, scene);
    scene.button(event.button, true);
    applyLock();
    // The middle button would start scrolling.
    if (event.button == 1) event.preventDefault();
  });
  on(window, "mouseup", (event, scene) => scene.button(event.button, false));
  on(stage, "contextmenu", event => event.preventDefault());
  on(stage, "wheel", (event, scene) => {
    // In a frame, the wheel scrolls the page around it except between a click on the scene and the mouse's leaving.
    if (window != top && !clicked && !document.fullscreenElement) return;
    // One notch, in pixels, lines and pages.
    const notch = [100, 3, 1][event.deltaMode];
    scene.wheel(-event.deltaY / notch);
    event.preventDefault();
  });

  const onTouch = (type, handle) => on(stage, type, (event, scene) => {
    if (event.pointerType != "touch") return;
    handle(event, scene);
    // Or the browser would repeat a tap as mouse events.
    event.preventDefault();
  });
  // The browser reports the start of a swipe before it takes it to scroll a frame's outer page. So the scene is told of
  // a lone finger's moves only once they go sideways.
  let landing;
  onTouch("pointerdown", (event, scene) => {
    landing = event.isPrimary && getComputedStyle(stage).touchAction != "none" && event;
    scene.touch(event.pointerId, ...place(event));
  });
  onTouch("pointermove", (event, scene) => {
    const maybeScrolls = landing && Math.abs(event.x - landing.x) < Math.max(8, Math.abs(event.y - landing.y));
    if (maybeScrolls && !scene.holdsTouches()) return;
    landing = null;
    scene.touch(event.pointerId, ...place(event));
  });
  // The next frame still sees the finger, or it would never learn where a quick tap was.
  onTouch("pointerup", (event, scene) => requestAnimationFrame(() => scene.touchEnded(event.pointerId)));
  onTouch("pointercancel", (event, scene) => scene.touchEnded(event.pointerId));
  // Only this event can stop a frame's outer page from scrolling, once a finger is down.
  on(stage, "touchmove", (event, scene) => scene.holdsTouches() && event.cancelable && event.preventDefault());

  return lockPointer;
}
