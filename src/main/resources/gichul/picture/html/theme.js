// The page follows the system's theme until this button is pressed.
for (const button of document.querySelectorAll("button.theme")) {
  button.removeAttribute("hidden");
  button.addEventListener("click", (event) => {
    const root = document.documentElement.dataset;
    const dark = root.theme ? root.theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
    root.theme = dark ? "light" : "dark";
    if (event instanceof MouseEvent && event.detail > 0 && button instanceof HTMLElement) {
      // After a mouse click, the arrow keys go on working the player.
      button.blur();
    }
  });
}
