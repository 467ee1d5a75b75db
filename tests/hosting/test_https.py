"""The real nginx with `deploy/nginx.conf`, and the lines that certbot would add to it."""

import ssl
import subprocess
from contextlib import closing
from io import BytesIO

import httpx
import segno

from benchmarks.crowd.servers import free_port
from tests import services
from tests.needs import program
from tests.server.house import ROOMS


def nginx_with_https(folder, monkeypatch, port, server):
    key, certificate = folder / "key.pem", folder / "certificate.pem"
    command = "req -x509 -newkey rsa:2048 -nodes -subj /CN=test -addext subjectAltName=IP:127.0.0.1"
    files = ["-keyout", key, "-out", certificate]
    subprocess.run([program("openssl"), *command.split(), *files], check=True, capture_output=True)
    site = (services.DEPLOY / "nginx.conf").read_text("utf-8")
    https = (
        f"listen 127.0.0.1:{port} ssl; ssl_certificate {certificate}; ssl_certificate_key {key};"
    )
    (deploy := folder / "deploy").mkdir()
    (deploy / "nginx.conf").write_text(site.replace("server_name", f"{https} server_name"), "utf-8")
    monkeypatch.setattr(services, "DEPLOY", deploy)
    return closing(services.Nginx(folder, server.port, server.port))


def test_a_room_is_opened_shared_and_followed_over_https(serve, tmp_path, monkeypatch):
    port = free_port()
    origin = f"https://127.0.0.1:{port}"
    server = serve("--data", tmp_path / "data", "--public-url", origin)
    with nginx_with_https(tmp_path, monkeypatch, port, server):
        trust = ssl.create_default_context(cafile=tmp_path / "certificate.pem")
        with httpx.Client(base_url=origin, verify=trust, trust_env=False, timeout=30) as http:
            opened = http.post(ROOMS, json={"name": "Marta"}, headers={"Origin": origin})
            code = opened.raise_for_status().json()["code"]
            cookies = opened.headers.get_list("set-cookie")
            assert len(code) == 8
            assert [("Secure" in each, "HttpOnly" in each) for each in cookies] == [
                (True, True)
            ] * 2
            assert http.get(f"{ROOMS}/{code}").json()["you"] == 0

            for other in ("https://other.example", origin.replace("https", "http")):
                refused = http.post(ROOMS, json={"name": "Eva"}, headers={"Origin": other})
                assert refused.status_code == 403

            link, picture = f"{origin}/r/{code}", BytesIO()
            assert f'data-link="{link}"' in http.get(f"/r/{code}").text
            qr = segno.make_qr(link, error="m")
            qr.save(picture, kind="svg", border=3, dark="#2c1d16", omitsize=True)
            assert http.get(f"/r/{code}/qr.svg").content == picture.getvalue()

            with http.stream("GET", f"{ROOMS}/{code}/events") as stream:
                lines = stream.iter_lines()
                assert next(lines) == "event: state"
                http.post(f"{ROOMS}/{code}/players", json={"name": "Leo"}).raise_for_status()
                assert any("Leo" in line for line in lines)
