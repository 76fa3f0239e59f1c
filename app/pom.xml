<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>sirocco</groupId>
    <artifactId>sirocco-parent</artifactId>
    <version>0.2.0</version>
  </parent>

  <artifactId>sirocco-app</artifactId>
  <description>HUD, menus, the wiring of the subsystems and the command line.</description>

  <properties>
    <jar.name>sirocco</jar.name>
    <jar.main>sirocco.app.Main</jar.main>
    <application.flags/>
  </properties>

  <dependencies>
    <dependency>
      <groupId>sirocco</groupId>
      <artifactId>sirocco-engine-core</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>sirocco</groupId>
      <artifactId>sirocco-physics</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>sirocco</groupId>
      <artifactId>sirocco-weapons</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>sirocco</groupId>
      <artifactId>sirocco-ai</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>sirocco</groupId>
      <artifactId>sirocco-net</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>sirocco</groupId>
      <artifactId>sirocco-render</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>sirocco</groupId>
      <artifactId>sirocco-fx</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>sirocco</groupId>
      <artifactId>sirocco-audio</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>info.picocli</groupId>
      <artifactId>picocli</artifactId>
    </dependency>
    <dependency>
      <groupId>ch.qos.logback</groupId>
      <artifactId>logback-classic</artifactId>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-shade-plugin</artifactId>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <!-- The application has no java of its own to restart with this flag, which other systems refuse. -->
    <profile>
      <id>macos</id>
      <activation>
        <os>
          <family>mac</family>
        </os>
      </activation>
      <properties>
        <application.flags>--java-options -XstartOnFirstThread</application.flags>
      </properties>
    </profile>
    <!-- A folder with the game and its own Java, for this system: target/application/Sirocco. -->
    <profile>
      <id>application</id>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-antrun-plugin</artifactId>
            <version>3.1.0</version>
            <executions>
              <execution>
                <phase>package</phase>
                <goals>
                  <goal>run</goal>
                </goals>
                <configuration>
                  <target>
                    <delete dir="${project.build.directory}/application"/>
                    <copy file="${project.build.directory}/sirocco.jar" todir="${project.build.directory}/application-input"/>
                    <exec executable="${java.home}/bin/jpackage" dir="${project.build.directory}" failonerror="true">
                      <arg line="--type app-image --name Sirocco --dest application"/>
                      <arg line="--input application-input --main-jar sirocco.jar ${application.flags}"/>
                      <arg line="--add-modules java.management,java.naming,java.sql,java.xml,jdk.httpserver,jdk.unsupported"/>
                    </exec>
                  </target>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
