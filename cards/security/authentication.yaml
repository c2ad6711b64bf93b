- id: security.auth
  asks: [authentication vs authorization, authentication, authorization, authentication vs authorisation]
  covers: authn authz
  answer: >-
    Authentication verifies who you are, such as by logging in. Authorization decides what you are
    allowed to do, through permissions.
- id: security.passwords
  asks:
    - store passwords securely
    - password hashing
    - bcrypt
    - why not SHA-256 for passwords
    - store passwords in a database
    - save user passwords
  covers: safely hash plain
  answer: >-
    Never store passwords as plain text or encrypted. Store a salted hash from a deliberately slow
    algorithm: Argon2id, scrypt or bcrypt. Fast hashes such as SHA-256 can be guessed billions of
    times a second.
- id: security.salt
  asks: [password salt, why salt a hash, rainbow table]
  answer: >-
    A salt is a random value added to each password before hashing, and stored with the hash.
    Identical passwords then hash differently, and precomputed rainbow tables are useless.
- id: security.hashing
  asks: [hashing vs encryption, encoding vs encryption vs hashing, is hashing reversible]
  covers: decrypt hash password
  answer: >-
    Hashing is one-way, for verifying passwords or files. Encryption is reversible with a key, for
    keeping data secret. Encoding, such as Base64, only changes the format and anyone can reverse
    it.
- id: security.keys
  asks: [symmetric vs asymmetric encryption, public key vs private key, public key cryptography]
  answer: >-
    Symmetric encryption (AES) uses one shared key and is fast. Asymmetric (RSA) uses a pair: the
    public key encrypts or verifies, and the private key decrypts or signs.
- id: security.jwt
  asks: [JWT, JSON Web Token, is a JWT encrypted]
  answer: >-
    A JWT is a token of three Base64URL parts: header, payload and signature. The signature proves
    that it was not altered, but the payload is normally not encrypted, so anyone can read it.
    Verify it, and keep its expiry short.
- id: security.jwt-session
  asks:
    - JWT vs session
    - token vs session authentication
    - where to store a JWT
    - keep a JWT in localStorage
    - is localStorage safe for tokens
  covers: localstorage cookie xss secure
  answer: >-
    Sessions keep state on the server and are easy to revoke. A JWT carries its own signed claims,
    so needs no lookup but is hard to revoke. An `HttpOnly` cookie is safer for either than
    `localStorage`, which injected scripts can read.
- id: security.oauth
  asks: [OAuth, OAuth vs OpenID Connect, access token vs refresh token]
  covers: login google oauth2
  answer: >-
    OAuth lets an app access your data on another service without your password, using a short-lived
    access token; a refresh token obtains new ones. OpenID Connect adds login on top.
- id: security.cookie-flags
  asks: [HttpOnly cookie, SameSite cookie, Secure cookie flag]
  answer: >-
    `HttpOnly` hides a cookie from JavaScript, `Secure` sends it only over HTTPS, and `SameSite`
    limits sending it on cross-site requests, which curbs CSRF.
- id: security.secrets
  asks: [where to store API keys, hide an API key in frontend code, keep secrets out of code]
  covers: safe react javascript env browser
  answer: >-
    Keep secrets on the server, in environment variables or a secret manager, and out of version
    control. Anything sent to the browser is public, so call the API through your backend.
- id: security.mfa
  asks: [two-factor authentication, 2FA, MFA]
  answer: >-
    It requires a second proof besides the password, such as an app's code or a security key, so a
    stolen password is not enough.
