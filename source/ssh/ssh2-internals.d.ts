declare module 'ssh2/lib/protocol/utils.js' {
  export function sendPacket(protocol: unknown, packet: Buffer, bypassKeyExchange: boolean): void;
}
