import { attach } from "../foreword.js";

const form = document.forms[0];

attach(form.subject, { count: 3 });
attach(form.message);

form.addEventListener("submit", (event) => {
  event.preventDefault();
  form.querySelector("output")?.replaceChildren(`${form.subject.value}\n${form.message.value}`);
});
