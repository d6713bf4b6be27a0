// The build puts this inside the page, so that it can say when the page's own script is slow, or has failed.

{
  const PATIENCE_MS = 15_000;
  /** @param {string} banner the one to show, unless the script is running */
  const explain = (banner) => {
    const isRunning = document.querySelector("#puzzles a") !== null;
    const shown = location.protocol === "file:" ? "unserved" : banner;
    for (const id of ["slow", shown]) document.getElementById(id)?.toggleAttribute("hidden", isRunning || id !== shown);
    document.querySelector("main")?.toggleAttribute("hidden", !isRunning);
    if (!isRunning && shown !== "slow") document.body.dataset.state = "error";
  };
  const timer = setTimeout(explain, PATIENCE_MS, "slow");
  // By now every script has either run or failed.
  addEventListener("DOMContentLoaded", () => {
    clearTimeout(timer);
    explain("unloaded");
  });
}
