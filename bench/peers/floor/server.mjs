// The least that any Socket.IO server can do for a move: read it and acknowledge it.
import { createServer } from "node:http";
import { Server } from "socket.io";

const http = createServer();
new Server(http).on("connection", (socket) => {
  socket.on("round:start", (_request, answer) => answer({ ok: true }));
  socket.on("round:move", (_request, answer) => answer({ ok: true }));
});
http.listen(Number(process.env.PORT), process.env.HOST);
