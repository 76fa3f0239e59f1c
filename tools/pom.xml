<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>sirocco</groupId>
    <artifactId>sirocco-parent</artifactId>
    <version>0.2.0</version>
  </parent>

  <artifactId>sirocco-tools</artifactId>
  <description>Capture, diff, simulate, verify and the other developer commands.</description>

  <properties>
    <jar.name>sirocco-tools</jar.name>
    <jar.main>sirocco.tools.ToolsMain</jar.main>
  </properties>

  <dependencies>
    <dependency>
      <groupId>sirocco</groupId>
      <artifactId>sirocco-app</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.hdrhistogram</groupId>
      <artifactId>HdrHistogram</artifactId>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-shade-plugin</artifactId>
      </plugin>
    </plugins>
  </build>
</project>
