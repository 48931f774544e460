FROM node:24-bookworm-slim AS build
RUN apt-get update && apt-get install -y --no-install-recommends python3-venv
COPY . /source
RUN python3 -m venv /build && /build/bin/pip wheel --no-deps --wheel-dir /wheel /source

FROM python:3.11-slim-bookworm
COPY --from=build /wheel /source/requirements.lock /wheel/
RUN pip install --no-cache-dir -c /wheel/requirements.lock "$(echo /wheel/*.whl)[cluster]" \
    && useradd --system --uid 10001 branchline \
    && install -d -o branchline -m 700 /data
USER 10001
WORKDIR /data
VOLUME /data
ENV BRANCHLINE_HOST=0.0.0.0
EXPOSE 8000
# Not /readyz: an unhealthy container is restarted or taken off its proxy, and neither frees a locked database.
HEALTHCHECK CMD ["python", "-c", "import urllib.request as r; r.urlopen('http://127.0.0.1:8000/healthz')"]
ENTRYPOINT ["branchline"]
CMD ["serve"]
