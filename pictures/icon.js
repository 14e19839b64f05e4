// Chick and a mine, from the page. An icon is read with no stylesheet, so it holds its own colours.
(() => {
  const probe = document.body.appendChild(document.createElement("i"));
  const colour = (token) =>
    getComputedStyle(Object.assign(probe, { style: `color: var(${token})` })).color;
  const [, ...parts] = document.querySelectorAll("[data-level=beginner] path");
  const chick = parts.map((part) => {
    const { fill, stroke } = getComputedStyle(part);
    const mirror = part.hasAttribute("transform")
      ? ` transform="${part.getAttribute("transform")}"`
      : "";
    return `<path d="${part.getAttribute("d")}" fill="${fill}" stroke="${stroke}"${mirror}/>`;
  });
  const mine = document
    .querySelector("#i-mine")
    .innerHTML.replaceAll("currentColor", colour("--orange-fill"))
    .replaceAll('class="shell"', `fill="none" stroke="${colour("--art-line")}"`)
    .replace('class="glint"', 'fill="#fff"');
  const tiles = "M0 0h32v32H0zM64 0h32v32H64zM32 32h32v32H32zM0 64h32v32H0zM64 64h32v32H64z";
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 96 96" stroke-linecap="round" stroke-linejoin="round">
<title>${document.title}</title>
<path d="M0 0h96v96H0z" fill="${colour("--turf")}"/><path d="${tiles}" fill="${colour("--turf-too")}"/>
<g transform="translate(7 9) scale(1.1)" stroke-width="1.9">${chick.join("")}</g>
<g transform="translate(49 46) scale(1.45)">${mine.replace(/\s+/g, " ")}</g>
</svg>\n`;
})();
