# Make two secrets that the service's account may read: cribbage, with a key from `cribbage keygen`, and
# cribbage-ledger, with the address of a Redis or Valkey for the instances to share, such as
# redis://:PASSWORD@HOST:6379/0. If that address is private, also give the service access to its VPC.
# Put your image below, and then run:
#   gcloud run services replace cloud-run.yaml
# The service is private until you grant roles/run.invoker to its callers.
apiVersion: serving.knative.dev/v1
kind: Service
metadata:
  name: cribbage
spec:
  template:
    spec:
      volumes:
        - name: keys
          secret:
            secretName: cribbage
            items:
              - {key: latest, path: seal}
      containers:
        - image: YOUR_IMAGE
          env:
            - name: CRIBBAGE_SEAL_KEYS_FILE
              value: /keys/seal
            - name: CRIBBAGE_LEDGER
              valueFrom:
                secretKeyRef: {name: cribbage-ledger, key: latest}
            - name: WEB_CONCURRENCY
              value: "1"
            # Idle connections must outlast those of Google's load balancer, and Cloud Run allows only ten
            # seconds for stopping.
            - name: GUNICORN_CMD_ARGS
              value: --keep-alive 620 --graceful-timeout 8
          volumeMounts:
            - {name: keys, mountPath: /keys}
          resources:
            limits: {cpu: "1", memory: 512Mi}
          startupProbe:
            httpGet: {path: /health}  # Cloud Run keeps /healthz for itself
