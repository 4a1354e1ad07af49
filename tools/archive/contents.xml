<?xml version="1.0" encoding="UTF-8"?>
<!-- Laid out as the checkout is, with lib in place of the poms, so that the commands find things where they always do. -->
<assembly xmlns="http://maven.apache.org/ASSEMBLY/2.2.0">
  <id>archive</id>
  <formats>
    <format>zip</format>
  </formats>

  <files>
    <file>
      <source>../../easel</source>
      <fileMode>0755</fileMode>
      <lineEnding>unix</lineEnding>
    </file>
    <file>
      <source>../../easel.cmd</source>
      <lineEnding>dos</lineEnding>
    </file>
    <file>
      <source>NOTICES.txt</source>
    </file>
    <file>
      <source>${project.build.directory}/notices/libraries.txt</source>
      <outputDirectory>notices</outputDirectory>
    </file>
    <file>
      <source>../../web/src/main/resources/easel/web/NOTICES.txt</source>
      <outputDirectory>notices</outputDirectory>
      <destName>pages.txt</destName>
    </file>
  </files>

  <fileSets>
    <fileSet>
      <directory>../..</directory>
      <outputDirectory/>
      <includes>
        <include>README.md</include>
        <include>CHANGELOG.md</include>
        <include>course.properties</include>
        <include>docs/**</include>
        <include>course-notes/**</include>
        <!-- Students' own folders stay behind. -->
        <include>samples/README.md</include>
        <include>samples/week*/**</include>
        <include>samples/assets/**</include>
        <include>samples/generators/**</include>
        <include>shaders/library/**</include>
        <!-- To be read, and for the site's Javadoc. -->
        <include>gl-abstractions/*/src/main/**</include>
        <include>web/src/main/**</include>
        <include>shaders/src/main/**</include>
        <!-- The launcher and the viewer run from their sources. -->
        <include>tools/cli/src/main/**</include>
      </includes>
    </fileSet>
    <fileSet>
      <directory>${project.build.directory}/natives-${lwjgl.version}</directory>
      <outputDirectory>lib</outputDirectory>
    </fileSet>
    <fileSet>
      <directory>${project.build.directory}/ffmpeg-${ffmpeg.version}</directory>
      <outputDirectory>lib</outputDirectory>
    </fileSet>
  </fileSets>

  <dependencySets>
    <dependencySet>
      <outputDirectory>lib</outputDirectory>
      <useProjectArtifact>false</useProjectArtifact>
      <excludes>
        <exclude>org.lwjgl:*:jar:natives-*:*</exclude>
        <exclude>org.bytedeco:ffmpeg</exclude>
      </excludes>
    </dependencySet>
  </dependencySets>
</assembly>
