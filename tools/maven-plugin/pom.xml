<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>easel</groupId>
    <artifactId>easel-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>easel-maven-plugin</artifactId>
  <packaging>maven-plugin</packaging>
  <description>Validates a project's shaders, and generates their bindings.</description>

  <prerequisites>
    <maven>3.8.1</maven>
  </prerequisites>

  <dependencies>
    <dependency>
      <groupId>easel</groupId>
      <artifactId>easel-shaders</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>easel</groupId>
      <artifactId>easel-build</artifactId>
      <version>${project.version}</version>
      <!-- Finding scenes needs neither backend, nor the asset compiler. -->
      <exclusions>
        <exclusion>
          <groupId>*</groupId>
          <artifactId>*</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <groupId>org.apache.maven</groupId>
      <artifactId>maven-core</artifactId>
      <version>3.9.16</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.apache.maven.plugin-tools</groupId>
      <artifactId>maven-plugin-annotations</artifactId>
      <version>3.16.0</version>
      <scope>provided</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-plugin-plugin</artifactId>
        <version>3.16.0</version>
        <configuration>
          <goalPrefix>easel</goalPrefix>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
