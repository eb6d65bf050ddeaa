// Keeps the screen on. The Wake Lock API needs HTTPS, but phones also stay awake while a video plays.
// An iPhone counts it only if it has a sound track, is not muted and does not loop, so it is silent and is wound back.
"use strict";

const keepAwake = (() => {
  const REWIND_AT_SECONDS = 4;
  const video = document.getElementById("awake");
  let isWanted = false;
  let isAllowed = false;

  // Safari would ask for a file in ranges, which it has no need to do for a blob.
  fetch(video.canPlayType('video/mp4; codecs="avc1.42E01E, mp4a.40.2"') ? "awake.mp4" : "awake.webm")
    .then((answer) => answer.blob())
    .then((blob) => (video.src = URL.createObjectURL(blob)))
    .then(update, () => {});

  function play(isMuted) {
    video.muted = isMuted;
    return video.play().then(() => {
      isAllowed ||= !isMuted;
      if (!isWanted) video.pause();
    });
  }

  // Until the page has been touched it may only play muted, which is enough for Android.
  function update() {
    if (!isWanted) video.pause();
    else if (video.src && video.paused && !document.hidden) play(false).catch(() => play(true).catch(() => {}));
  }

  video.ontimeupdate = () => video.currentTime > REWIND_AT_SECONDS && (video.currentTime = 0);
  video.onended = update;
  document.addEventListener("visibilitychange", update);
  // Playing once under a finger allows it from then on.
  addEventListener("click", () => video.src && (!isAllowed || video.muted) && play(false).catch(update));

  return (wanted) => {
    isWanted = wanted;
    update();
  };
})();
