// A React form with controlled fields. Strict mode attaches, detaches and attaches again.
/* global React, ReactDOM */

import { attach } from "./foreword/foreword.js";

const { createElement: h, StrictMode, useEffect, useRef, useState } = React;

function useSuggestions() {
  const ref = useRef(null);
  useEffect(() => attach(ref.current).detach, []);
  return ref;
}

function Form() {
  const [values, setValues] = useState({ subject: "", message: "" });
  const [renders, setRenders] = useState(0);
  const [sent, setSent] = useState([]);
  const field = (name) => ({
    id: name,
    "aria-label": name,
    ref: useSuggestions(),
    value: values[name],
    onChange: (event) => setValues({ ...values, [name]: event.target.value }),
  });
  const onSubmit = (event) => {
    event.preventDefault();
    setSent([...sent, values]);
    setValues({ subject: "", message: "" });
  };
  return h(
    "form",
    { onSubmit },
    h("h1", null, `Rendered ${renders}`),
    h("p", null, h("input", { ...field("subject"), maxLength: 20 })),
    h("p", null, h("textarea", field("message"))),
    h("input", { id: "last", "aria-label": "last" }),
    h("button", { type: "button", onClick: () => setRenders(renders + 1) }, "Render"),
    h("button", null, "Send"),
    h("output", { hidden: true }, JSON.stringify(sent)),
  );
}

window.attach = attach;
ReactDOM.createRoot(document.querySelector("main")).render(h(StrictMode, null, h(Form)));
