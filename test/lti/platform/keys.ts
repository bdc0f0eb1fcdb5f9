import { generateKeyPairSync, type KeyObject, randomUUID } from "node:crypto";
import { createLocalJWKSet, type JSONWebKeySet, type JWTPayload, jwtVerify, SignJWT, UnsecuredJWT } from "jose";
import type { Lms } from "./lms.ts";
import { demand } from "./spec.ts";

/** "wrong-key" names the published key but signs with another; "unknown-key" names one that is not published. */
export type Signature = "right" | "wrong-key" | "unknown-key" | "HS256" | "none";

const pairs: { publicKey: KeyObject; privateKey: KeyObject }[] = [];
/** RSA keys are slow to make, so the platforms of one process share them. */
function pair(index: number): (typeof pairs)[number] {
  pairs[index] ??= generateKeyPairSync("rsa", { modulusLength: 2048 });
  return pairs[index];
}

export class Keys {
  /** How often the key set has been asked for. */
  fetches = 0;
  #generation = 0;
  #kid: string = randomUUID();

  /** Withdraws the key in use, and publishes a new one. */
  rotate(): void {
    this.#generation++;
    this.#kid = randomUUID();
  }

  published(): JSONWebKeySet {
    const key = pair(this.#generation).publicKey.export({ format: "jwk" });
    return { keys: [{ ...key, kid: this.#kid, alg: "RS256", use: "sig" }] };
  }

  async sign(claims: JWTPayload, signature: Signature = "right"): Promise<string> {
    if (signature === "none") return new UnsecuredJWT(claims).encode();
    const { publicKey, privateKey } = pair(this.#generation + (signature.endsWith("-key") ? 1 : 0));
    const kid = signature === "unknown-key" ? "unknown" : this.#kid;
    const jwt = new SignJWT(claims).setProtectedHeader({
      typ: "JWT",
      kid,
      alg: signature === "HS256" ? "HS256" : "RS256",
    });
    return jwt.sign(
      signature === "HS256" ? Buffer.from(publicKey.export({ type: "spki", format: "pem" })) : privateKey,
    );
  }
}

/** The claims of a JWT that the tool signed for `audience`. */
export async function signedByTool(lms: Lms, jwt: string, audience: string): Promise<JWTPayload> {
  const set = await lms.toolKeys();
  for (const key of set.keys) {
    demand(key.kid && key.alg === "RS256" && key.use === "sig", "Each of the tool's keys needs kid, alg and use.");
    demand(!key.d, "The tool publishes a private key.");
  }
  const { payload, protectedHeader } = await jwtVerify(jwt, createLocalJWKSet(set), {
    algorithms: ["RS256"],
    issuer: lms.clientId,
    audience,
    requiredClaims: ["iat", "exp"],
    currentDate: new Date(lms.now()),
    maxTokenAge: "1h",
    clockTolerance: 60,
  });
  demand(protectedHeader.kid, "The JWT names no key.");
  return payload;
}
