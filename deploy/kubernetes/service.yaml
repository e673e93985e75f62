apiVersion: apps/v1
kind: Deployment
metadata:
  name: kappa-service
spec:
  # No `replicas`: the autoscaler owns that number.
  selector:
    matchLabels: {app.kubernetes.io/name: kappa-service}
  strategy:
    rollingUpdate: {maxUnavailable: 0, maxSurge: 1}
  template:
    metadata:
      labels: {app.kubernetes.io/name: kappa-service}
      annotations:
        prometheus.io/scrape: "true"
        prometheus.io/port: "8099"
    spec:
      automountServiceAccountToken: false
      enableServiceLinks: false
      terminationGracePeriodSeconds: 45 # preStop, the deadline, and gunicorn's 5 seconds of grace
      securityContext:
        runAsNonRoot: true
        runAsUser: 10001
        runAsGroup: 10001
        seccompProfile: {type: RuntimeDefault}
      topologySpreadConstraints:
        - maxSkew: 1
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels: {app.kubernetes.io/name: kappa-service}
      containers:
        - name: service
          image: kappa-service
          env:
            - {name: WEB_CONCURRENCY, value: "2"}
          ports:
            - {name: http, containerPort: 8000}
            - {name: probe, containerPort: 8099}
          resources:
            # 1 GiB a worker, and the master. With no CPU limit, throttling cannot eat the deadline.
            requests: {cpu: "2", memory: 2304Mi}
            limits: {memory: 2304Mi}
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: {drop: [ALL]}
          # The probe port never waits behind analyses. It fails once no worker has been free for 30 seconds.
          startupProbe:
            httpGet: {path: /healthz, port: probe}
            periodSeconds: 2
            timeoutSeconds: 2
            failureThreshold: 30
          readinessProbe:
            httpGet: {path: /healthz, port: probe}
            periodSeconds: 5
            timeoutSeconds: 3
            failureThreshold: 2
          livenessProbe:
            httpGet: {path: /healthz, port: probe}
            periodSeconds: 10
            timeoutSeconds: 3
            failureThreshold: 3
          lifecycle:
            # On SIGTERM gunicorn resets the connections that still wait, so traffic must stop first.
            preStop:
              exec: {command: [sleep, "10"]}
---
apiVersion: v1
kind: Service
metadata:
  name: kappa-service
spec:
  selector: {app.kubernetes.io/name: kappa-service}
  ports:
    - {name: http, port: 8000, targetPort: http}
    - {name: probe, port: 8099, targetPort: probe}
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: kappa-service
spec:
  scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: kappa-service}
  minReplicas: 2
  maxReplicas: 8
  metrics:
    - type: Resource
      resource:
        name: cpu
        target: {type: Utilization, averageUtilization: 60}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: kappa-service
spec:
  maxUnavailable: 1
  selector:
    matchLabels: {app.kubernetes.io/name: kappa-service}
