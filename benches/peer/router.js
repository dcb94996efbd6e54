// The two routes that the benchmark uses, for the peer and the floor.

export default {
  async fetch(request, env) {
    const [, , , joining] = new URL(request.url).pathname.split("/");
    if (joining) return env.ROOMS.getByName(joining).fetch(request);
    const code = crypto.randomUUID().slice(0, 8);
    await env.ROOMS.getByName(code).fetch("https://room/", { method: "POST" });
    return Response.json({ code }, { status: 201 });
  },
};
