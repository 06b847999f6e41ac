// A chat under a strict content security policy. Enter sends.

const field = document.querySelector("textarea");

field.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || event.shiftKey) return;
  event.preventDefault();
  const item = Object.assign(document.createElement("li"), { textContent: field.value });
  document.querySelector("#sent").append(item);
  field.value = "";
});

window.violations = [];
addEventListener("securitypolicyviolation", (event) => window.violations.push(event.blockedURI));
