import { fingerprintOf, parseKey } from '../../source/ssh/keys';
import { KEYS } from './host';

export const publicLine = (name) =>
  `ssh-ed25519 ${parseKey(KEYS[name]).getPublicSSH().toString('base64')} ${name}`;
export const fingerprint = (name) => fingerprintOf(parseKey(KEYS[name]));

/** Made by ssh-keygen, as ssh2 can make neither. */
export const DSA =
  'ssh-dss AAAAB3NzaC1kc3MAAACBAOtma1zjyp6CI5TC1H8ODJmk/N5fONF+zoB31SxM/qN1xvZuqmbLnPytcGfZFtHn9RVuiwEguqpxZbSDkWmvbRoVpCyQtlpyJGSdqxtOVZWIrpz6fYGZQ1WWSFcRKmF8q2Cmd2eyonAMS43qYavCtHaRMrMTxKXacgAhwCc97Nb3AAAAFQCMeYD6ZKaGzcpCgxKdIz0OEedekwAAAH9gQtgiLGfDh2oTuk9CavGwovIYJox7qmpXdMOLEACCr4ZA6EBC/Wwq/XK+GD+YRu+vlRs4moUU3Da91H/guLU7Uv6ivPO5jIWQt+0Yeq9rMzSg2EKpkMITPaPq+TJrnJ8NPTWiia9+r6Jiw//bbANGtirU7nqhNTTOEgl8JZvNAAAAgEzxFkyEbg9P/yURo1+vSw+IDt97bs5sRSH56niWOIs8hUzho23C6d5H8jY7LO/EECnQuNjK7F1ezedQY1m74BcRPOpv0iIpiuMdFM475kNIYb6Ku+fbuGB0INBsGSlHSaQ9ZxMD4rb5kYkE/sO0v3KuVzkIHenfdwp3EwxyHeJ0';
export const CERTIFICATE =
  'ssh-ed25519-cert-v01@openssh.com AAAAIHNzaC1lZDI1NTE5LWNlcnQtdjAxQG9wZW5zc2guY29tAAAAIE4woAJFiOTKVzmjIDE7chTg/l68RC0zv4t7rxhHa1y2AAAAIDw9xQYO4GYoi9HPP6Em8dcondYW9ZTl3vP67A69d3jBAAAAAAAAAAAAAAABAAAAAWMAAAAHAAAAA2FubgAAAAAAAAAA//////////8AAAAAAAAAggAAABVwZXJtaXQtWDExLWZvcndhcmRpbmcAAAAAAAAAF3Blcm1pdC1hZ2VudC1mb3J3YXJkaW5nAAAAAAAAABZwZXJtaXQtcG9ydC1mb3J3YXJkaW5nAAAAAAAAAApwZXJtaXQtcHR5AAAAAAAAAA5wZXJtaXQtdXNlci1yYwAAAAAAAAAAAAAAMwAAAAtzc2gtZWQyNTUxOQAAACA4Wc+IR8nICuembX3vSzGxTqJ1gpXto5duHPll1b1kjwAAAFMAAAALc3NoLWVkMjU1MTkAAABAP4493/12ECm3iNL0zJR4uofeSWnhl43Dk1eHXbCE6+Kthj0f2ZQPlzylIu5mX1yNbYlf9TOuQ787NoM3o5pPBg==';
