# The dedicated server. From the project's root, after `mvn -DskipTests package`:
#   docker build -f app/deploy/Dockerfile -t sirocco-server:0.2.0 app/target
FROM eclipse-temurin:25-jre
RUN useradd --system --uid 10001 --create-home --home-dir /var/lib/sirocco sirocco
COPY sirocco.jar /opt/sirocco.jar
USER 10001
EXPOSE 28120/udp 9120/tcp
ENTRYPOINT ["java", "-XX:MaxRAMPercentage=70", "-jar", "/opt/sirocco.jar", "server", "--home", "/var/lib/sirocco"]
CMD ["--metrics-port", "9120", "--drain"]
