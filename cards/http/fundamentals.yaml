- id: http.401-vs-403
  asks: [401 vs 403, unauthorized vs forbidden]
  covers: status code response api return
  answer: >-
    401 Unauthorized means not authenticated: the credentials are missing or invalid, and logging in
    may help. 403 Forbidden means the server knows who you are, but you lack permission.
