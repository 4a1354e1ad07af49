<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>easel</groupId>
    <artifactId>easel-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>easel-build</artifactId>
  <description>Builds scenes and pages; the command line and Maven are fronts on it.</description>

  <dependencies>
    <dependency>
      <groupId>easel</groupId>
      <artifactId>easel-shaders</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>easel</groupId>
      <artifactId>easel-assets</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>easel</groupId>
      <artifactId>easel-desktop</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>easel</groupId>
      <artifactId>easel-web</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.teavm</groupId>
      <artifactId>teavm-tooling</artifactId>
      <version>${teavm.version}</version>
    </dependency>
    <dependency>
      <groupId>com.github.spullara.mustache.java</groupId>
      <artifactId>compiler</artifactId>
      <version>0.9.14</version>
    </dependency>
    <dependency>
      <groupId>com.google.guava</groupId>
      <artifactId>guava</artifactId>
      <version>33.8.0-jre</version>
    </dependency>
    <dependency>
      <groupId>org.seleniumhq.selenium</groupId>
      <artifactId>selenium-chrome-driver</artifactId>
      <version>4.53.0</version>
    </dependency>
  </dependencies>
</project>
