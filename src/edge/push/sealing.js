// Web Push's cryptography, on the runtime's WebCrypto: RFC 8291's encryption and RFC 8292's signature.

const ECDH = { name: "ECDH", namedCurve: "P-256" };
const ECDSA = { name: "ECDSA", namedCurve: "P-256", hash: "SHA-256" };
/** A record size of 4,096 bytes, and the length of the key that follows. */
const SIZES = [0, 0, 16, 0, 65];
const LAST_RECORD = [2];

const utf8 = (text) => new TextEncoder().encode(text);
const joined = (...parts) => Uint8Array.from(parts.flatMap((part) => [...new Uint8Array(part)]));
const decoded = (text) =>
  Uint8Array.from(atob(text.replaceAll("-", "+").replaceAll("_", "/")), (c) => c.charCodeAt(0));
const encoded = (bytes) =>
  btoa(String.fromCharCode(...new Uint8Array(bytes)))
    .replaceAll("+", "-")
    .replaceAll("/", "_")
    .replaceAll("=", "");

async function hkdf(salt, secret, info, bytes) {
  const key = await crypto.subtle.importKey("raw", secret, "HKDF", false, ["deriveBits"]);
  return crypto.subtle.deriveBits({ name: "HKDF", hash: "SHA-256", salt, info }, key, bytes * 8);
}

/** A request's body, which only the browser with these keys can read. */
export async function seal(text, p256dh, auth) {
  const pair = await crypto.subtle.generateKey(ECDH, true, ["deriveBits"]);
  return sealWith(pair, crypto.getRandomValues(new Uint8Array(16)), text, p256dh, auth);
}

/** Neither the pair nor the salt may be used twice. */
export async function sealWith(pair, salt, text, p256dh, auth) {
  const { subtle } = crypto;
  const theirs = await subtle.importKey("raw", decoded(p256dh), ECDH, false, []);
  const ours = await subtle.exportKey("raw", pair.publicKey);
  const shared = await subtle.deriveBits({ name: "ECDH", public: theirs }, pair.privateKey, 256);
  const both = joined(utf8("WebPush: info\0"), decoded(p256dh), ours);
  const secret = await hkdf(decoded(auth), shared, both, 32);
  const keyBytes = await hkdf(salt, secret, utf8("Content-Encoding: aes128gcm\0"), 16);
  const iv = await hkdf(salt, secret, utf8("Content-Encoding: nonce\0"), 12);
  const key = await subtle.importKey("raw", keyBytes, "AES-GCM", false, ["encrypt"]);
  const record = joined(utf8(text), LAST_RECORD);
  return joined(salt, SIZES, ours, await subtle.encrypt({ name: "AES-GCM", iv }, key, record));
}

/** The `Authorization` header for these claims, which are JSON. */
export async function authorization(claims, publicKey, privateKey) {
  const point = decoded(publicKey);
  const [x, y] = [point.slice(1, 33), point.slice(33)].map(encoded);
  const jwk = { kty: "EC", crv: "P-256", x, y, d: privateKey };
  const key = await crypto.subtle.importKey("jwk", jwk, ECDSA, false, ["sign"]);
  const signed = ['{"typ":"JWT","alg":"ES256"}', claims].map(utf8).map(encoded).join(".");
  const signature = await crypto.subtle.sign(ECDSA, key, utf8(signed));
  return `vapid t=${signed}.${encoded(signature)}, k=${publicKey}`;
}
