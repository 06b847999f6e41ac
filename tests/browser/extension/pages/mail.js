// Webmail. Each message is written in a new dialog, and the signature in a frame of its own.

document.querySelector("#compose").onclick = () => {
  const dialog = document.querySelector("template").content.firstElementChild.cloneNode(true);
  document.body.append(dialog);
  dialog.showModal();
  dialog.querySelector("form").onsubmit = ({ target }) => {
    const item = document.createElement("li");
    item.textContent = `${target.subject.value}: ${dialog.querySelector("#body").innerText}`;
    document.querySelector("#sent").append(item);
    dialog.remove();
  };
};

const signature = document.querySelector("#signature").contentDocument;
signature.write("<!doctype html><body contenteditable></body>");
signature.close();
