// Serves www/dist on loopback: on PORT if it is set, else on 8080 or any free port.

import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import sirv from "sirv";

const server = createServer(sirv("www/dist", { dev: true }));
server.on("listening", () => console.log(`Serving at http://127.0.0.1:${(server.address() as AddressInfo).port}/`));
if (!process.env.PORT) server.once("error", () => server.listen(0, "127.0.0.1"));
server.listen(Number(process.env.PORT ?? 8080), "127.0.0.1");
