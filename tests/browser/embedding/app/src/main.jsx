import { attach } from "foreword";
import { StrictMode, useEffect, useRef, useState } from "react";
import { createRoot } from "react-dom/client";

function Message() {
  const [value, setValue] = useState("");
  const ref = useRef(null);
  useEffect(() => attach(ref.current).detach, []);
  return (
    <>
      <textarea ref={ref} value={value} onChange={(event) => setValue(event.target.value)} />
      <output>{value}</output>
    </>
  );
}

createRoot(document.getElementById("root")).render(
  <StrictMode>
    <Message />
  </StrictMode>,
);
