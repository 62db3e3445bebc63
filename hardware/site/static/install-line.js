// Puts the site's own address, which is not known when it is built, into the lines that install the companion.

// A quote would end the argument that holds it.
const site = new URL(".", location.href).href.replace(/\/$/, "").replaceAll("'", "%27");

for (const line of document.querySelectorAll(".line")) {
  const code = line.querySelector("code");
  const button = line.querySelector("button");
  if (!code || !button) continue;
  const text = (code.textContent ?? "").replaceAll("SITE", () => site);
  code.textContent = text;
  button.hidden = !navigator.clipboard;
  button.addEventListener("click", async () => {
    await navigator.clipboard.writeText(text);
    button.textContent = "Copied";
  });
}
