// The build puts this inside the page, since it speaks up just when the page's own script cannot be loaded.

addEventListener("load", () => {
  if (document.querySelector("#puzzles a")) return;
  document.getElementById(location.protocol === "file:" ? "unserved" : "unloaded")?.removeAttribute("hidden");
  document.querySelector("main")?.setAttribute("hidden", "");
  document.body.dataset.state = "error";
});
