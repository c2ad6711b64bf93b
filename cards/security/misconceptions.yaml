- id: security.myth.base64
  myths:
    - base64 is encryption
    - base64 is secure
    - base64 encrypts
    - a JWT is encrypted
  answer: >-
    Base64 is an encoding, not encryption: anyone can decode it. An ordinary JWT is signed, and its
    payload is readable.
- id: security.myth.md5
  myths:
    - MD5 is fine for passwords
    - MD5 is secure
    - SHA-256 is enough for passwords
  answer: >-
    Fast hashes are unsafe for passwords, because they can be guessed at great speed. Use Argon2,
    scrypt or bcrypt.
- id: security.myth.post
  myths:
    - POST is encrypted
    - POST encrypts
  answer: >-
    POST only moves the data into the request body. It is HTTPS that encrypts it.
