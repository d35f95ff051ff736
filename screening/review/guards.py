"""Other web pages open in the reviewer's browser must not read reports or make decisions."""

from flask import Flask, Response, request

LOOPBACK = "127.0.0.1"
HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; img-src data:; "
        "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    ),
    "Cache-Control": "no-store",  # report text stays out of the browser's files
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


def guard(app: Flask, port: int) -> None:
    ending = "" if port == 80 else f":{port}"  # browsers leave out port 80
    hosts = {f"{name}{ending}" for name in (LOOPBACK, "localhost")}

    @app.before_request
    def refuse_strangers() -> tuple[dict[str, str], int] | None:
        host, origin = request.headers.get("Host", "").lower(), request.headers.get("Origin")
        reads = request.method in ("GET", "HEAD")
        if host not in hosts:  # a stranger's name can be made to point at this machine
            return {"error": f"This page answers only at http://{LOOPBACK}:{port}/."}, 403
        # Browsers give no Origin with a plain GET, but say where it came from. A link to the empty page is harmless.
        foreign = request.path != "/" and request.headers.get("Sec-Fetch-Site", "none") not in ("none", "same-origin")
        if foreign or (origin != f"http://{host}" and not (reads and origin is None)):
            return {"error": "Requests from other pages are refused."}, 403
        return None

    @app.after_request
    def restrict(response: Response) -> Response:
        response.headers.update(HEADERS)
        return response
