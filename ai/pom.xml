<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>sirocco</groupId>
    <artifactId>sirocco-parent</artifactId>
    <version>0.2.0</version>
  </parent>

  <artifactId>sirocco-ai</artifactId>
  <description>Bots: navigation, perception and tactics.</description>

  <dependencies>
    <dependency>
      <groupId>sirocco</groupId>
      <artifactId>sirocco-engine-core</artifactId>
      <version>${project.version}</version>
    </dependency>
    <!-- The tests let bots move and fight in the real logic. -->
    <dependency>
      <groupId>sirocco</groupId>
      <artifactId>sirocco-physics</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>sirocco</groupId>
      <artifactId>sirocco-weapons</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
