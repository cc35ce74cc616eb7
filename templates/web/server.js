// Asking tablegen, and the files that go to it and come from it.

class Refusal extends Error {
  constructor(mistakes) {
    super(mistakes[0].message);
    this.mistakes = mistakes;
  }
}

export const refusal = (field, message) => new Refusal([{ field, message }]);
export const mistakesOf = (error) =>
  error instanceof Refusal ? error.mistakes : [{ field: "", message: `That did not work: ${error.message}` }];
export const messagesOf = (error) => mistakesOf(error).map(({ message }) => message);

// The secret comes with the link that tablegen opens. All tabs share it, so one left open goes on after a restart.
function takeSecret() {
  const secret = location.hash.match(/^#secret-(\w+)$/)?.[1];
  if (!secret) return;
  localStorage.setItem("secret", secret);
  history.replaceState(null, "", location.pathname + location.search);
}
takeSecret();
window.addEventListener("hashchange", takeSecret);

// Without a body it is a GET. Any body but a form goes as JSON.
async function send(address, body) {
  const isJson = body && !(body instanceof FormData);
  const headers = { "Tablegen-Secret": localStorage.getItem("secret") ?? "" };
  if (isJson) headers["Content-Type"] = "application/json";
  let response;
  try {
    response = await fetch(address, { method: body ? "POST" : "GET", headers, body: isJson ? JSON.stringify(body) : body });
  } catch {
    throw refusal("", "tablegen is not answering. Start it again, and leave this page open.");
  }
  if (!response.ok) throw new Refusal((await response.json()).mistakes);
  return response;
}

export const ask = async (address, body) => (await send(address, body)).json();

export async function askForFile(address, body) {
  const response = await send(address, body);
  const { name, notices } = JSON.parse(decodeURIComponent(response.headers.get("Tablegen-Download")));
  const type = name.endsWith(".pdf") ? "application/pdf" : "application/octet-stream";
  return { file: new File([await response.blob()], name, { type }), notices };
}

export const fileOf = ({ name, base64 }) => new File([Uint8Array.from(atob(base64), (each) => each.charCodeAt(0))], name);

export function base64Of(file) {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result.split(",")[1] ?? "");
    reader.readAsDataURL(file);
  });
}

export function save(file) {
  const address = URL.createObjectURL(new Blob([file], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href: address, download: file.name }).click();
  // Some browsers ask where to save before they read it.
  setTimeout(() => URL.revokeObjectURL(address), 600_000);
}
