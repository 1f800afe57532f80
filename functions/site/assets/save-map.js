// A save's map zooms in on the place that was clicked, or else on its middle.

const world = document.querySelector(".save-map .world");
const zoom = document.querySelector(".save-map .zoom input");

if (world instanceof HTMLElement && zoom instanceof HTMLInputElement) {
  /** @param {number} x @param {number} y shares of the map's width and height */
  const centre = (x, y) =>
    world.scrollTo(
      x * world.scrollWidth - world.clientWidth / 2,
      y * world.scrollHeight - world.clientHeight / 2,
    );
  zoom.addEventListener("change", () => centre(0.5, 0.5));
  const picture = world.querySelector(".layers");
  picture?.addEventListener("click", (event) => {
    if (!(event instanceof MouseEvent)) return;
    const { left, top, width, height } = picture.getBoundingClientRect();
    zoom.checked = !zoom.checked;
    centre((event.clientX - left) / width, (event.clientY - top) / height);
  });
}
