// Not a module, so it runs where modules cannot: from file://, or sent with a wrong MIME type.
// main.js removes the notice. If that has not happened by now, it never will.
document.addEventListener("DOMContentLoaded", () => {
  document.getElementById("not-started")?.classList.add("certain");
  if (location.protocol !== "file:") return;
  document.getElementById("from-file")?.removeAttribute("hidden");
  document.getElementById("from-server")?.remove();
});
