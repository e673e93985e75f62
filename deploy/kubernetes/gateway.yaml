apiVersion: apps/v1
kind: Deployment
metadata:
  name: kappa-gateway
spec:
  replicas: 2
  selector:
    matchLabels: {app.kubernetes.io/name: kappa-gateway}
  strategy:
    rollingUpdate: {maxUnavailable: 0, maxSurge: 1}
  template:
    metadata:
      labels: {app.kubernetes.io/name: kappa-gateway}
    spec:
      automountServiceAccountToken: false
      enableServiceLinks: false
      terminationGracePeriodSeconds: 45
      securityContext:
        runAsNonRoot: true
        runAsUser: 10001
        runAsGroup: 10001
        fsGroup: 10001
        seccompProfile: {type: RuntimeDefault}
      topologySpreadConstraints:
        - maxSkew: 1
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels: {app.kubernetes.io/name: kappa-gateway}
      containers:
        - name: gateway
          image: nginx:1.30-alpine
          command: [sh, /etc/gateway/start.sh]
          env:
            - name: GATEWAY_API_KEYS
              valueFrom:
                secretKeyRef: {name: kappa-keys, key: keys}
            # Twice, so that nginx has a second try, for which the Service picks a pod anew.
            - {name: GATEWAY_REPLICAS, value: "kappa-service:8000 kappa-service:8000"}
            - {name: GATEWAY_PROBE_PORT, value: "8099"}
            - {name: GATEWAY_TLS_FOLDER, value: /etc/tls}
          ports:
            - {name: https, containerPort: 8080}
          resources:
            requests: {cpu: 100m, memory: 512Mi}
            limits: {memory: 2304Mi}
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: {drop: [ALL]}
          readinessProbe:
            tcpSocket: {port: https}
            periodSeconds: 5
          livenessProbe:
            tcpSocket: {port: https}
            periodSeconds: 30
          lifecycle:
            # The image's stop signal, SIGQUIT, then lets requests finish.
            preStop:
              exec: {command: [sleep, "10"]}
          volumeMounts:
            - {name: configuration, mountPath: /etc/gateway, readOnly: true}
            - {name: tls, mountPath: /etc/tls, readOnly: true}
            - {name: buffers, mountPath: /dev/shm}
      volumes:
        - name: configuration
          configMap: {name: kappa-gateway}
        - name: tls
          secret: {secretName: kappa-tls, defaultMode: 288} # 0440
        - name: buffers # 32 requests in flight, each with a reply of up to 64 MiB
          emptyDir: {medium: Memory, sizeLimit: 2Gi}
---
apiVersion: v1
kind: Service
metadata:
  name: kappa-gateway
spec:
  selector: {app.kubernetes.io/name: kappa-gateway}
  ports:
    - {name: https, port: 443, targetPort: https}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: kappa-gateway
spec:
  maxUnavailable: 1
  selector:
    matchLabels: {app.kubernetes.io/name: kappa-gateway}
