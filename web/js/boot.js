// The build puts this inside the page, so that it can say when the page's own script is missing or hangs.

{
  const PATIENCE_MS = 15_000;
  const check = () => {
    const isRunning = document.querySelector("#puzzles a") !== null;
    const banner = document.getElementById(location.protocol === "file:" ? "unserved" : "unloaded");
    banner?.toggleAttribute("hidden", isRunning);
    document.querySelector("main")?.toggleAttribute("hidden", !isRunning);
    if (!isRunning) document.body.dataset.state = "error";
  };
  setTimeout(check, PATIENCE_MS);
  addEventListener("load", check); // This also takes the banner down, if the script was only slow.
}
