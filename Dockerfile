ARG BASE=python:3.13-slim

FROM ${BASE} AS build
ENV PIP_NO_CACHE_DIR=1 PIP_DISABLE_PIP_VERSION_CHECK=1
WORKDIR /source
RUN python3 -m venv /opt/cribbage
COPY requirements/run.txt .
RUN /opt/cribbage/bin/pip install --requirement run.txt
COPY pyproject.toml README.md ./
COPY service service
RUN /opt/cribbage/bin/pip install --no-deps .

FROM ${BASE}
COPY --from=build /opt/cribbage /opt/cribbage
ENV PATH=/opt/cribbage/bin:$PATH PORT=8000 PYTHONDONTWRITEBYTECODE=1 CRIBBAGE_LEDGER=/var/lib/cribbage/ledger.sqlite
# A new volume takes this folder's owner. Group 0 is for platforms that choose the user themselves.
RUN install -d -o 10001 -g 0 -m 770 /var/lib/cribbage
VOLUME /var/lib/cribbage
USER 10001:10001
EXPOSE 8000
HEALTHCHECK --interval=15s --timeout=5s --start-period=10s \
  CMD ["python", "-c", "import http.client as h, os; c = h.HTTPConnection('127.0.0.1', int(os.environ['PORT'] or 8000), timeout=4); c.request('GET', '/healthz'); assert c.getresponse().status == 200"]
CMD ["cribbage", "serve", "--host", "0.0.0.0"]
