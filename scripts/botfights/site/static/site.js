// Pages come whole from the server, which escapes them. What is added here goes in as textContent, never as markup.
const REFRESH_MS = 3000;
const UNREACHABLE = "The server cannot be reached.";
const find = (selector, within = document) => within.querySelector(selector);
const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

const token = find("#token");
if (token) {
  token.value = sessionStorage.getItem("token") ?? "";
  token.addEventListener("input", () => sessionStorage.setItem("token", token.value));
}

async function call(path, options) {
  const reply = await fetch(path, options).catch(() => Promise.reject(new Error(UNREACHABLE)));
  const body = await reply.json().catch(() => ({ detail: `The server answered ${reply.status}.` }));
  if (reply.status === 401) throw askForToken();
  if (!reply.ok) throw new Error(body.detail);
  return body;
}

function askForToken() {
  token.focus();
  return new Error(token.value ? "That is not this server's token." : "Enter the token first.");
}

function send(form, button) {
  if (!/^[ -~]+$/.test(token.value.trim())) throw askForToken();
  return call(button?.dataset.to ?? form.dataset.to, {
    method: "POST",
    headers: { Authorization: `Bearer ${token.value.trim()}`, "Content-Type": "application/json" },
    body: JSON.stringify(Object.fromEntries([...new FormData(form)].filter(([, value]) => value !== ""))),
  });
}

async function refresh() {
  try {
    const reply = await fetch(location.href);
    const fresh = new DOMParser().parseFromString(await reply.text(), "text/html");
    find("#offline").textContent = reply.ok ? "" : `The server answered ${reply.status}.`;
    for (const part of reply.ok ? document.querySelectorAll("[data-live]") : []) {
      const next = fresh.getElementById(part.id);
      if (next.isEqualNode(part)) continue;
      const focused = part.contains(document.activeElement) && document.activeElement.getAttribute("href");
      const links = [...next.querySelectorAll("a")];
      part.replaceWith(next);
      if (focused) (links.find((link) => link.getAttribute("href") === focused) ?? links[0])?.focus({ preventScroll: true });
    }
  } catch {
    find("#offline").textContent = `${UNREACHABLE} Trying again…`;
  }
}

function card({ request, answer }) {
  const made = find("#trial").content.cloneNode(true);
  const verdict = answer.correct ? "Right" : answer.error ? "No answer" : "Wrong";
  const why = answer.correct ? "" : answer.error || answer.reason;
  find("h3", made).textContent = request.type.replaceAll("_", " ");
  find("[data-instruction]", made).textContent = request.instruction;
  find("[data-prompt]", made).textContent = request.prompt;
  find("[data-reply]", made).textContent = answer.text || "(silence)";
  find("[data-verdict]", made).textContent = `${verdict} in ${(answer.ms / 1000).toFixed(2)} s${why ? `: ${why}` : ""}`;
  find(".answer", made).classList.add(answer.correct ? "right" : "wrong");
  return made;
}

// By a form's id. Each gives what the form is to say when it is done.
const jobs = {
  async enter(form) {
    const { name } = await send(form);
    location.assign(`/bots/${encodeURIComponent(/^\.+$/.test(name) ? `${name} ` : name)}`);
  },
  async fight(form) {
    location.assign(`/fights/${(await send(form)).id}`);
  },
  async loop(form, button) {
    const { state } = await send(form, button);
    await refresh();
    return `The loop is ${state}.`;
  },
  async test(form) {
    find("#trials").replaceChildren();
    const trials = await send(form);
    find("#trials").append(...trials.map(card));
    return `${trials.filter((trial) => trial.answer.correct).length} of ${trials.length} right.`;
  },
  async film(form) {
    for (;;) {
      const { state, detail, ahead } = await call(`/api/fights/${form.dataset.fight}/film`);
      if (state === "failed") throw new Error(detail);
      if (state === "ready") break;
      const doing = ahead ? `Waiting for ${ahead} more to be filmed first.` : "Filming takes a minute or two.";
      const message = `${doing} The rounds are below.`;
      if (find("output", form).value !== message) find("output", form).value = message;
      await pause(1000);
    }
    const video = find("video");
    Object.assign(video, { src: video.dataset.film, hidden: false, muted: true, autoplay: true });
    if (form.contains(document.activeElement)) video.focus({ preventScroll: true });
    form.remove();
  },
};

document.addEventListener("submit", async (event) => {
  event.preventDefault();
  const form = event.target;
  const output = find("output", form);
  if (output.className === "busy") return;
  Object.assign(output, { className: "busy", value: form.dataset.busy ?? "" });
  try {
    Object.assign(output, { value: (await jobs[form.id](form, event.submitter)) ?? "", className: "right" });
  } catch (error) {
    Object.assign(output, { value: error.message, className: "wrong" });
  }
});

while (find("[data-live]")) {
  await pause(REFRESH_MS);
  if (!document.hidden) await refresh();
}
