// Puts a slider over each pair of pictures: before shows to the left of the line, and after to its right.
for (const row of document.querySelectorAll(".row")) {
  const pair = ["before", "after"].map(side => row.querySelector(`img[alt=${side}]`));
  if (pair.includes(null)) continue;
  Promise.all(pair.map(image => image.decode())).then(() => row.before(sliderOver(pair)));
}

function sliderOver(pair) {
  const width = Math.max(...pair.map(image => image.naturalWidth));
  const height = Math.max(...pair.map(image => image.naturalHeight));
  const slider = document.createElement("div");
  slider.className = "slider";
  slider.style.aspectRatio = `${width} / ${height}`;
  slider.style.maxWidth = `${70 * width / height}vh`;

  for (const image of pair) {
    const side = slider.appendChild(document.createElement("div"));
    side.className = image.alt;
    side.appendChild(image.cloneNode()).style.width = `${100 * image.naturalWidth / width}%`;
    side.appendChild(document.createElement("span")).textContent = image.alt;
  }

  const handle = slider.appendChild(document.createElement("input"));
  Object.assign(handle, { type: "range", min: 0, max: 100, step: "any", value: 50 });
  handle.ariaLabel = "Where before ends and after begins";
  handle.oninput = () => slider.style.setProperty("--split", `${handle.value}%`);
  return slider;
}
