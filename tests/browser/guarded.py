"""An MCP server that wants an OAuth sign-in, and grants one to whoever opens its page."""

from urllib.parse import urlencode

from rig.web import Request, Response, Server, json_response


class Guarded(Server):
    token = "first"

    def respond(self, request: Request) -> Response:
        if "oauth-protected-resource" in request.path:
            return json_response(
                {"resource": f"{self.url}/mcp", "authorization_servers": [self.url]}
            )
        if "oauth-authorization-server" in request.path:
            return json_response(
                {
                    "issuer": self.url,
                    "authorization_endpoint": f"{self.url}/authorize",
                    "token_endpoint": f"{self.url}/token",
                    "response_types_supported": ["code"],
                    "code_challenge_methods_supported": ["S256"],
                }
            )
        if request.path == "/authorize":
            query = urlencode({"code": "granted", "state": request.param("state")})
            return Response(302, b"", {"Location": f"{request.param('redirect_uri')}?{query}"})
        if request.path == "/token":
            return json_response({"access_token": self.token, "token_type": "Bearer"})
        if request.headers.get("authorization") != f"Bearer {self.token}":
            return Response(401, b"", {"WWW-Authenticate": "Bearer"})
        return self._mcp(request.json) if request.method == "POST" else Response(405, b"")

    def _mcp(self, message: dict) -> Response:
        if "id" not in message:
            return Response(202, b"")
        results = {
            "initialize": {
                "protocolVersion": "2025-06-18",
                "capabilities": {},
                "serverInfo": {"name": "guarded", "version": "1"},
            },
            "tools/list": {"tools": [{"name": "peek", "inputSchema": {"type": "object"}}]},
        }
        result = results.get(message["method"], {"content": []})
        return json_response({"jsonrpc": "2.0", "id": message["id"], "result": result})
