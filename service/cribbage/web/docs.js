// The description gives its server as ".", so that it holds under any prefix. A reader wants the real address.

const description = await (await fetch("openapi.json")).json();
const servers = [{ url: new URL(".", location.href).href.replace(/\/$/, "") }];

SwaggerUIBundle({ spec: { ...description, servers }, dom_id: "#docs", validatorUrl: null, tryItOutEnabled: true });
