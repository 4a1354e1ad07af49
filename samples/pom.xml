<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>easel</groupId>
    <artifactId>easel-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
    <relativePath>../pom.xml</relativePath>
  </parent>

  <artifactId>easel-samples</artifactId>
  <description>The course's samples, for IDEs and for the checks. The easel command builds each on its own.</description>

  <properties>
    <!-- Other folders here, such as students' own, stay out of the build. -->
    <course>week*/**/*.java</course>
    <generators>generators/*.java</generators>
    <!-- The notes' figures are checked with the samples. This pattern is for the folder course-notes. -->
    <figures>figures/*/*.java</figures>
    <!-- A scene, in any package but a library's, is checked for nulls without a package-info.java beside it.
         It gives shaders its enums as ints. -->
    <nullness>-XepOpt:NullAway:AnnotatedPackages=(?!java|org|com)[a-z0-9]+ -Xep:EnumOrdinal:OFF</nullness>
    <internal>true</internal>
  </properties>

  <dependencies>
    <!-- For the shader build below, and for easel.cli.RunScene in an IDE. -->
    <dependency>
      <groupId>easel</groupId>
      <artifactId>easel-cli</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>

  <build>
    <sourceDirectory>${project.basedir}</sourceDirectory>
    <plugins>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>exec-maven-plugin</artifactId>
        <executions>
          <execution>
            <id>shaders</id>
            <phase>generate-sources</phase>
            <goals>
              <goal>exec</goal>
            </goals>
            <configuration>
              <executable>${java.home}/bin/java</executable>
              <commandlineArgs>${argLine} -cp %classpath easel.build.CourseShaders "${project.build.directory}"</commandlineArgs>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>build-helper-maven-plugin</artifactId>
        <version>3.6.2</version>
        <executions>
          <execution>
            <goals>
              <goal>add-source</goal>
            </goals>
            <configuration>
              <sources>
                <source>${project.build.directory}/generated-sources/shaders</source>
              </sources>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <configuration>
          <includes>
            <include>${course}</include>
            <include>${generators}</include>
            <include>${figures}</include>
          </includes>
          <implicit>none</implicit>
        </configuration>
        <executions>
          <execution>
            <id>default-compile</id>
            <configuration>
              <compileSourceRoots>
                <root>${project.basedir}</root>
                <root>${project.build.directory}/generated-sources/shaders</root>
                <root>${project.basedir}/../course-notes</root>
              </compileSourceRoots>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
    <pluginManagement>
      <plugins>
        <plugin>
          <groupId>com.diffplug.spotless</groupId>
          <artifactId>spotless-maven-plugin</artifactId>
          <configuration>
            <java>
              <includes>
                <include>${course}</include>
                <include>${generators}</include>
              </includes>
            </java>
          </configuration>
        </plugin>
        <plugin>
          <artifactId>maven-checkstyle-plugin</artifactId>
          <configuration>
            <sourceDirectories>
              <directory>${project.basedir}</directory>
              <directory>${project.basedir}/../course-notes</directory>
            </sourceDirectories>
            <includes>${course},${generators},${figures}</includes>
          </configuration>
        </plugin>
      </plugins>
    </pluginManagement>
  </build>
</project>
