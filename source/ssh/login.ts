import type { AuthContext, AuthenticationType, PublicKeyAuthContext } from 'ssh2';
import type { Login } from '../host/players/roster';
import { fingerprintOf, hasSigned, parsePlayerKey } from './keys';
import type { AuthorizedKeys } from './keys-file';

export type LoginRules = {
  /** If given, only these keys get in. */
  readonly authorized: AuthorizedKeys | undefined;
  onLogin(login: Login): void;
  onFailure(method: AuthenticationType): void;
};

/** The fingerprint of a key that may come in. ssh2 leaves the check of the signature to us. */
function admitKey({ key, signature, blob, hashAlgo }: PublicKeyAuthContext, { authorized }: LoginRules) {
  const parsed = parsePlayerKey(key.data);
  if (!parsed || authorized?.has(fingerprintOf(parsed)) === false) return undefined;
  const isProved = !signature || (blob !== undefined && hasSigned(parsed, blob, signature, hashAlgo));
  return isProved ? fingerprintOf(parsed) : undefined;
}

/**
 * Clients try `none` first, and offer no key if it is accepted. So it is refused, and guests come in
 * last, by a keyboard-interactive login that asks nothing.
 */
export function answerLogin(request: AuthContext, rules: LoginRules) {
  const fingerprint = request.method === 'publickey' ? admitKey(request, rules) : undefined;
  if (request.method === 'publickey' && fingerprint) {
    // Without a signature the client is only asking whether this key would do.
    if (request.signature) rules.onLogin({ userName: request.username, fingerprint });
    request.accept();
  } else if (request.method === 'keyboard-interactive' && !rules.authorized) {
    rules.onLogin({ userName: request.username });
    request.accept();
  } else {
    rules.onFailure(request.method);
    const methods: AuthenticationType[] = rules.authorized
      ? ['publickey']
      : ['publickey', 'keyboard-interactive'];
    request.reject(methods);
  }
}
