<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>AddModel</name>
    <message numerus="yes">
        <source>Run %1 is the model %2, with %Ln class(es).</source>
        <translation>
            <numerusform>Run %1 is the model %2, with %Ln class.</numerusform>
            <numerusform>Run %1 is the model %2, with %Ln classes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out %Ln other class(es).</source>
        <translation>
            <numerusform>Left out %Ln other class.</numerusform>
            <numerusform>Left out %Ln other classes.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>AddResults</name>
    <message numerus="yes">
        <source>Left out %Ln box(es) of classes that the project does not have.</source>
        <translation>
            <numerusform>Left out %Ln box of a class that the project does not have.</numerusform>
            <numerusform>Left out %Ln boxes of classes that the project does not have.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ClassEdits</name>
    <message numerus="yes">
        <source>Merged &quot;%1&quot; into &quot;%2&quot;, with %Ln box(es).</source>
        <translation>
            <numerusform>Merged &quot;%1&quot; into &quot;%2&quot;, with %Ln box.</numerusform>
            <numerusform>Merged &quot;%1&quot; into &quot;%2&quot;, with %Ln boxes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Deleted &quot;%1&quot; and %Ln box(es). Undo brings all back.</source>
        <translation>
            <numerusform>Deleted &quot;%1&quot; and %Ln box. Undo brings all back.</numerusform>
            <numerusform>Deleted &quot;%1&quot; and %Ln boxes. Undo brings all back.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>CommandLine</name>
    <message numerus="yes">
        <source>%1: %Ln object(s)</source>
        <translation>
            <numerusform>%1: %Ln object</numerusform>
            <numerusform>%1: %Ln objects</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Split %1: %Ln image(s)</source>
        <translation>
            <numerusform>Split %1: %Ln image</numerusform>
            <numerusform>Split %1: %Ln images</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No split until done: %Ln image(s)</source>
        <translation>
            <numerusform>No split until done: %Ln image</numerusform>
            <numerusform>No split until done: %Ln images</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %Ln image(s)</source>
        <translation>
            <numerusform>%1: %Ln image</numerusform>
            <numerusform>%1: %Ln images</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Class %1: %Ln box(es)</source>
        <translation>
            <numerusform>Class %1: %Ln box</numerusform>
            <numerusform>Class %1: %Ln boxes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>--json lists %Ln less likely one(s) too.</source>
        <translation>
            <numerusform>--json lists %Ln less likely one too.</numerusform>
            <numerusform>--json lists %Ln less likely ones too.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, split %2: %Ln image(s)</source>
        <translation>
            <numerusform>%1, split %2: %Ln image</numerusform>
            <numerusform>%1, split %2: %Ln images</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Compare</name>
    <message numerus="yes">
        <source>On %Ln image(s), mAP changes by %1 (95% interval: %2 to %3).</source>
        <translation>
            <numerusform>On %Ln image, mAP changes by %1 (95% interval: %2 to %3).</numerusform>
            <numerusform>On %Ln images, mAP changes by %1 (95% interval: %2 to %3).</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out %Ln image(s) that one of them trained on (or on a copy), does not cover or cannot read.</source>
        <translation>
            <numerusform>Left out %Ln image that one of them trained on (or on a copy), does not cover or cannot read.</numerusform>
            <numerusform>Left out %Ln images that one of them trained on (or on a copy), does not cover or cannot read.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Console</name>
    <message numerus="yes">
        <source>…and %n more problem(s); --json lists them all.</source>
        <translation>
            <numerusform>…and %n more problem; --json lists them all.</numerusform>
            <numerusform>…and %n more problems; --json lists them all.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Detect</name>
    <message numerus="yes">
        <source>Looked at %Ln image(s) or frame(s) in %1, at %2.</source>
        <translation>
            <numerusform>Looked at %Ln image or frame in %1, at %2.</numerusform>
            <numerusform>Looked at %Ln images or frames in %1, at %2.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Evaluate</name>
    <message numerus="yes">
        <source>mAP %1 on the run&apos;s original labels, which cover %Ln of these image(s).</source>
        <translation>
            <numerusform>mAP %1 on the run&apos;s original labels, which cover %Ln of these images.</numerusform>
            <numerusform>mAP %1 on the run&apos;s original labels, which cover %Ln of these images.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln image(s) have more labels than a cap of %1 detections lets the model find, which lowers the mAP. Raise it.</source>
        <translation>
            <numerusform>%Ln image has more labels than a cap of %1 detections lets the model find, which lowers the mAP. Raise it.</numerusform>
            <numerusform>%Ln images have more labels than a cap of %1 detections lets the model find, which lowers the mAP. Raise it.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>SAM itself placed %Ln of these %L1 label(s), which flatters a tightened score.</source>
        <translation>
            <numerusform>SAM itself placed %Ln of these %L1 label, which flatters a tightened score.</numerusform>
            <numerusform>SAM itself placed %Ln of these %L1 labels, which flatters a tightened score.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Export</name>
    <message numerus="yes">
        <source>Left out %Ln image(s) not marked done.</source>
        <translation>
            <numerusform>Left out %Ln image not marked done.</numerusform>
            <numerusform>Left out %Ln images not marked done.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ExportModel</name>
    <message numerus="yes">
        <source>On %Ln val image(s) its mAP is %1, and the original&apos;s %2.</source>
        <translation>
            <numerusform>On %Ln val image its mAP is %1, and the original&apos;s %2.</numerusform>
            <numerusform>On %Ln val images its mAP is %1, and the original&apos;s %2.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Formats</name>
    <message numerus="yes">
        <source>%n annotation(s) belong to no listed image. The first:</source>
        <translation>
            <numerusform>%n annotation belongs to no listed image:</numerusform>
            <numerusform>%n annotations belong to no listed image. The first:</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln image(s) have the id of another. The first:</source>
        <translation>
            <numerusform>%Ln image has the id of another:</numerusform>
            <numerusform>%Ln images have the id of another. The first:</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) were left out for one reason. The first:</source>
        <translation>
            <numerusform>%n row was left out:</numerusform>
            <numerusform>%n rows were left out for one reason. The first:</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) were kept with a score out of range. The first:</source>
        <translation>
            <numerusform>%n row was kept with a score out of range:</numerusform>
            <numerusform>%n rows were kept with a score out of range. The first:</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n image(s) in folders without labels, this one first, were left out.</source>
        <translation>
            <numerusform>%n image in a folder without labels was left out.</numerusform>
            <numerusform>%n images in folders without labels, this one first, were left out.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln image(s), this one first, are of a type that cannot be read. Convert them to PNG or JPEG.</source>
        <translation>
            <numerusform>%Ln image, this one, is of a type that cannot be read. Convert it to PNG or JPEG.</numerusform>
            <numerusform>%Ln images, this one first, are of a type that cannot be read. Convert them to PNG or JPEG.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln video(s), this one first, were left out. Import a video by its own name.</source>
        <translation>
            <numerusform>%Ln video, this one, was left out. Import a video by its own name.</numerusform>
            <numerusform>%Ln videos, this one first, were left out. Import a video by its own name.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s), this one first, are of an unknown type and were not read.</source>
        <translation>
            <numerusform>%Ln file, this one, is of an unknown type and was not read.</numerusform>
            <numerusform>%Ln files, this one first, are of an unknown type and were not read.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Only the first page was imported, and %Ln more passed over. Save each page as a file of its own to import them.</source>
        <translation>
            <numerusform>Only the first page was imported, and %Ln more passed over. Save each page as a file of its own to import them.</numerusform>
            <numerusform>Only the first page was imported, and %Ln more passed over. Save each page as a file of its own to import them.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n image(s) are missing; name their folder if they are elsewhere. The first:</source>
        <translation>
            <numerusform>%n image is missing; name its folder if it is elsewhere:</numerusform>
            <numerusform>%n images are missing; name their folder if they are elsewhere. The first:</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n list entries name no one image. The first:</source>
        <translation>
            <numerusform>%n list entry names no one image:</numerusform>
            <numerusform>%n list entries name no one image. The first:</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n image(s) have two sets of labels. The first:</source>
        <translation>
            <numerusform>%n image has two sets of labels:</numerusform>
            <numerusform>%n images have two sets of labels. The first:</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n image(s) are listed for two splits. The first:</source>
        <translation>
            <numerusform>%n image is listed for two splits:</numerusform>
            <numerusform>%n images are listed for two splits. The first:</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln image(s) lie in the folder of another split. The first:</source>
        <translation>
            <numerusform>%Ln image lies in the folder of another split:</numerusform>
            <numerusform>%Ln images lie in the folder of another split. The first:</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln shape(s) give no box. The first:</source>
        <translation>
            <numerusform>%Ln shape gives no box:</numerusform>
            <numerusform>%Ln shapes give no box. The first:</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln image(s) have another size than their labels say. The first:</source>
        <translation>
            <numerusform>%Ln image has another size than its labels say. The first:</numerusform>
            <numerusform>%Ln images have another size than their labels say. The first:</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln image file(s) have several pages. The first:</source>
        <translation>
            <numerusform>%Ln image file has several pages. The first:</numerusform>
            <numerusform>%Ln image files have several pages. The first:</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n box(es) lost the crowd flag, which this format lacks.</source>
        <translation>
            <numerusform>%n box lost the crowd flag, which this format lacks.</numerusform>
            <numerusform>%n boxes lost the crowd flag, which this format lacks.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n box(es) lost the difficult flag, which this format lacks.</source>
        <translation>
            <numerusform>%n box lost the difficult flag, which this format lacks.</numerusform>
            <numerusform>%n boxes lost the difficult flag, which this format lacks.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n box(es) lost the area of their mask, which this format lacks.</source>
        <translation>
            <numerusform>%n box lost the area of its mask, which this format lacks.</numerusform>
            <numerusform>%n boxes lost the area of their mask, which this format lacks.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln image(s) were saved upright and in 8-bit RGB, so that other tools see them as Boxwright does.</source>
        <translation>
            <numerusform>%Ln image was saved upright and in 8-bit RGB, so that other tools see it as Boxwright does.</numerusform>
            <numerusform>%Ln images were saved upright and in 8-bit RGB, so that other tools see them as Boxwright does.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n image(s) were not copied. The first:</source>
        <translation>
            <numerusform>%n image was not copied:</numerusform>
            <numerusform>%n images were not copied. The first:</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n image(s) got another name. The first:</source>
        <translation>
            <numerusform>%n image got another name:</numerusform>
            <numerusform>%n images got another name. The first:</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s), this one first, may hold labels, but in no known format.</source>
        <translation>
            <numerusform>%n file may hold labels, but in no known format.</numerusform>
            <numerusform>%n files, this one first, may hold labels, but in no known format.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The row was left out, because it has %n number(s): neither a class and a box nor a class and a polygon.</source>
        <translation>
            <numerusform>The row was left out, because it has %n number: neither a class and a box nor a class and a polygon.</numerusform>
            <numerusform>The row was left out, because it has %n numbers: neither a class and a box nor a class and a polygon.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n box(es) reached too far outside their image for YOLO and were cut to it.</source>
        <translation>
            <numerusform>%n box reached too far outside its image for YOLO and was cut to it.</numerusform>
            <numerusform>%n boxes reached too far outside their image for YOLO and were cut to it.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln link(s) were left out. The first:</source>
        <translation>
            <numerusform>%Ln link was left out:</numerusform>
            <numerusform>%Ln links were left out. The first:</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) or folder(s) cannot be used. The first:</source>
        <translation>
            <numerusform>%Ln file or folder cannot be used. The first:</numerusform>
            <numerusform>%Ln files or folders cannot be used. The first:</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln line(s) were left out. The first:</source>
        <translation>
            <numerusform>%Ln line was left out:</numerusform>
            <numerusform>%Ln lines were left out. The first:</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln annotation(s) were left out. The first:</source>
        <translation>
            <numerusform>%Ln annotation was left out:</numerusform>
            <numerusform>%Ln annotations were left out. The first:</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s), this one first, were not read, because they are saved predictions or lie outside the data set.</source>
        <translation>
            <numerusform>%Ln file, this one, was not read, because it holds saved predictions or lies outside the data set.</numerusform>
            <numerusform>%Ln files, this one first, were not read, because they are saved predictions or lie outside the data set.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s), this one first, have a score or a track&apos;s number after the box, as predictions do. It was ignored.</source>
        <translation>
            <numerusform>%Ln row, this one, has a score or a track&apos;s number after the box, as predictions do. It was ignored.</numerusform>
            <numerusform>%Ln rows, this one first, have a score or a track&apos;s number after the box, as predictions do. It was ignored.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln image(s), this one first, were left out with their labels, because %1 does not list them.</source>
        <translation>
            <numerusform>%Ln image, this one, was left out with its labels, because %1 does not list it.</numerusform>
            <numerusform>%Ln images, this one first, were left out with their labels, because %1 does not list them.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Importer</name>
    <message numerus="yes">
        <source>%Ln suggestion(s) wait on the Label page.</source>
        <translation>
            <numerusform>%Ln suggestion waits on the Label page.</numerusform>
            <numerusform>%Ln suggestions wait on the Label page.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out the suggestions for %Ln done image(s).</source>
        <translation>
            <numerusform>Left out the suggestions for %Ln done image.</numerusform>
            <numerusform>Left out the suggestions for %Ln done images.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln image(s) without a label file stay unlabelled.</source>
        <translation>
            <numerusform>%Ln image without a label file stays unlabelled.</numerusform>
            <numerusform>%Ln images without a label file stay unlabelled.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Renamed or left out %Ln class(es), as in the last import of this source.</source>
        <translation>
            <numerusform>Renamed or left out %Ln class, as in the last import of this source.</numerusform>
            <numerusform>Renamed or left out %Ln classes, as in the last import of this source.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The project already had %Ln image(s).</source>
        <translation>
            <numerusform>The project already had %Ln image.</numerusform>
            <numerusform>The project already had %Ln images.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Found %Ln moved file(s).</source>
        <translation>
            <numerusform>Found %Ln moved file.</numerusform>
            <numerusform>Found %Ln moved files.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Replaced the labels of %Ln image(s).</source>
        <translation>
            <numerusform>Replaced the labels of %Ln image.</numerusform>
            <numerusform>Replaced the labels of %Ln images.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Took the bounding box of %Ln polygon(s) or other shape(s).</source>
        <translation>
            <numerusform>Took the bounding box of %Ln polygon or other shape.</numerusform>
            <numerusform>Took the bounding box of %Ln polygons or other shapes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Took the newer labels of %Ln image(s).</source>
        <translation>
            <numerusform>Took the newer labels of %Ln image.</numerusform>
            <numerusform>Took the newer labels of %Ln images.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Kept this project&apos;s labels in %Ln conflict(s).</source>
        <translation>
            <numerusform>Kept this project&apos;s labels in %Ln conflict.</numerusform>
            <numerusform>Kept this project&apos;s labels in %Ln conflicts.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Skipped %Ln nearly identical frame(s).</source>
        <translation>
            <numerusform>Skipped %Ln nearly identical frame.</numerusform>
            <numerusform>Skipped %Ln nearly identical frames.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Merger</name>
    <message numerus="yes">
        <source>Both projects changed this image. It keeps its %Ln box(es); the other has %L1, by %2.</source>
        <translation>
            <numerusform>Both projects changed this image. It keeps its %Ln box; the other has %L1, by %2.</numerusform>
            <numerusform>Both projects changed this image. It keeps its %Ln boxes; the other has %L1, by %2.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Plan</name>
    <message numerus="yes">
        <source>%Ln box(es) under %1 pixels</source>
        <translation>
            <numerusform>%Ln box under %1 pixels</numerusform>
            <numerusform>%Ln boxes under %1 pixels</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln box(es) too large for a tile</source>
        <translation>
            <numerusform>%Ln box too large for a tile</numerusform>
            <numerusform>%Ln boxes too large for a tile</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1; left out %Ln image(s) seen in training</source>
        <translation>
            <numerusform>%1; left out %Ln image seen in training</numerusform>
            <numerusform>%1; left out %Ln images seen in training</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Predicting</name>
    <message numerus="yes">
        <source>Left out %Ln image(s) that the model trained on, or copies of them.</source>
        <translation>
            <numerusform>Left out %Ln image that the model trained on, or a copy of one.</numerusform>
            <numerusform>Left out %Ln images that the model trained on, or copies of them.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out %Ln image(s) that the imported predictions do not cover.</source>
        <translation>
            <numerusform>Left out %Ln image that the imported predictions do not cover.</numerusform>
            <numerusform>Left out %Ln images that the imported predictions do not cover.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out %Ln image(s) that cannot be read.</source>
        <translation>
            <numerusform>Left out %Ln image that cannot be read.</numerusform>
            <numerusform>Left out %Ln images that cannot be read.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Rescan</name>
    <message numerus="yes">
        <source>%Ln image(s) in other folders of a labelled data set, this one first, were left out. Import a folder to add it.</source>
        <translation>
            <numerusform>%Ln image in another folder of a labelled data set was left out. Import the folder to add it.</numerusform>
            <numerusform>%Ln images in other folders of a labelled data set, this one first, were left out. Import a folder to add it.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Added %Ln image(s).</source>
        <translation>
            <numerusform>Added %Ln image.</numerusform>
            <numerusform>Added %Ln images.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Found %Ln moved file(s).</source>
        <translation>
            <numerusform>Found %Ln moved file.</numerusform>
            <numerusform>Found %Ln moved files.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Could not find %Ln file(s).</source>
        <translation>
            <numerusform>Could not find %Ln file.</numerusform>
            <numerusform>Could not find %Ln files.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Flagged %Ln changed file(s).</source>
        <translation>
            <numerusform>Flagged %Ln changed file.</numerusform>
            <numerusform>Flagged %Ln changed files.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Train</name>
    <message numerus="yes">
        <source>%Ln round(s)</source>
        <translation>
            <numerusform>%Ln round</numerusform>
            <numerusform>%Ln rounds</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Video</name>
    <message numerus="yes">
        <source>The video is damaged at frame %1 (%2), and %Ln frame(s) had to be left out.</source>
        <translation>
            <numerusform>The video is damaged at frame %1 (%2), and %Ln frame had to be left out.</numerusform>
            <numerusform>The video is damaged at frame %1 (%2), and %Ln frames had to be left out.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Damage in %Ln place(s). The first:</source>
        <translation>
            <numerusform>Damage in %Ln place. The first:</numerusform>
            <numerusform>Damage in %Ln places. The first:</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Warnings</name>
    <message numerus="yes">
        <source>%Ln class(es) not in val</source>
        <translation>
            <numerusform>%Ln class not in val</numerusform>
            <numerusform>%Ln classes not in val</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message numerus="yes">
        <source>%Ln image(s)</source>
        <translation>
            <numerusform>%Ln image</numerusform>
            <numerusform>%Ln images</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln box(es)</source>
        <translation>
            <numerusform>%Ln box</numerusform>
            <numerusform>%Ln boxes</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>boxwright::AssistPanel</name>
    <message numerus="yes">
        <source>%Ln suggestion(s). Select one to adjust it, or X to reject it.</source>
        <translation>
            <numerusform>%Ln suggestion. Select one to adjust it, or X to reject it.</numerusform>
            <numerusform>%Ln suggestions. Select one to adjust it, or X to reject it.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>boxwright::Assistant</name>
    <message numerus="yes">
        <source>Accepted %Ln box(es).</source>
        <translation>
            <numerusform>Accepted %Ln box.</numerusform>
            <numerusform>Accepted %Ln boxes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out %Ln image(s): done, kept for scoring, or not pre-labelled yet.</source>
        <translation>
            <numerusform>Left out %Ln image: done, kept for scoring, or not pre-labelled yet.</numerusform>
            <numerusform>Left out %Ln images: done, kept for scoring, or not pre-labelled yet.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Pre-labelled %Ln image(s). The dashed boxes become labels only when you accept them.</source>
        <translation>
            <numerusform>Pre-labelled %Ln image. The dashed boxes become labels only when you accept them.</numerusform>
            <numerusform>Pre-labelled %Ln images. The dashed boxes become labels only when you accept them.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>boxwright::ClickPanel</name>
    <message numerus="yes">
        <source>In the style of %Ln label(s).</source>
        <translation>
            <numerusform>In the style of %Ln label.</numerusform>
            <numerusform>In the style of %Ln labels.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>boxwright::DetectPage</name>
    <message numerus="yes">
        <source>%Ln object(s)</source>
        <translation>
            <numerusform>%Ln object</numerusform>
            <numerusform>%Ln objects</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>boxwright::DetectSession</name>
    <message numerus="yes">
        <source>%Ln object(s)</source>
        <translation>
            <numerusform>%Ln object</numerusform>
            <numerusform>%Ln objects</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>boxwright::HistoryPanel</name>
    <message numerus="yes">
        <source>%Ln added</source>
        <translation>
            <numerusform>%Ln added</numerusform>
            <numerusform>%Ln added</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln changed</source>
        <translation>
            <numerusform>%Ln changed</numerusform>
            <numerusform>%Ln changed</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln deleted</source>
        <translation>
            <numerusform>%Ln deleted</numerusform>
            <numerusform>%Ln deleted</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>boxwright::ImageListModel</name>
    <message numerus="yes">
        <source>%Ln box(es)</source>
        <translation>
            <numerusform>%Ln box</numerusform>
            <numerusform>%Ln boxes</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>boxwright::ImagesPage</name>
    <message numerus="yes">
        <source>%Ln image(s)</source>
        <translation>
            <numerusform>%Ln image</numerusform>
            <numerusform>%Ln images</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln image(s)</source>
        <translation>
            <numerusform>%L1 of %Ln image</numerusform>
            <numerusform>%L1 of %Ln images</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln box(es)</source>
        <translation>
            <numerusform>%Ln box</numerusform>
            <numerusform>%Ln boxes</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>boxwright::ImportDialog</name>
    <message numerus="yes">
        <source>%Ln image(s) in the project will stay unchanged.</source>
        <translation>
            <numerusform>%Ln image in the project will stay unchanged.</numerusform>
            <numerusform>%Ln images in the project will stay unchanged.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln missing file(s) will be taken from here.</source>
        <translation>
            <numerusform>%Ln missing file will be taken from here.</numerusform>
            <numerusform>%Ln missing files will be taken from here.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln polygon(s) or other shape(s) will give only a bounding box.</source>
        <translation>
            <numerusform>%Ln polygon or other shape will give only a bounding box.</numerusform>
            <numerusform>%Ln polygons or other shapes will give only a bounding box.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Import %Ln suggestion(s)</source>
        <translation>
            <numerusform>Import %Ln suggestion</numerusform>
            <numerusform>Import %Ln suggestions</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Take the %Ln image(s) without a label file as empty</source>
        <translation>
            <numerusform>Take the %Ln image without a label file as empty</numerusform>
            <numerusform>Take the %Ln images without a label file as empty</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Replace the project&apos;s own labels on %Ln image(s) in conflict</source>
        <translation>
            <numerusform>Replace the project&apos;s own labels on %Ln image in conflict</numerusform>
            <numerusform>Replace the project&apos;s own labels on %Ln images in conflict</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>boxwright::InsideView</name>
    <message numerus="yes">
        <source>%Ln object(s) share a cell with another, and are lost: no cell learns them.</source>
        <translation>
            <numerusform>%Ln object shares a cell with another, and is lost: no cell learns it.</numerusform>
            <numerusform>%Ln objects share a cell with another, and are lost: no cell learns them.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>boxwright::ItemView</name>
    <message numerus="yes">
        <source>%Ln hit(s)</source>
        <translation>
            <numerusform>%Ln hit</numerusform>
            <numerusform>%Ln hits</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln false alarm(s)</source>
        <translation>
            <numerusform>%Ln false alarm</numerusform>
            <numerusform>%Ln false alarms</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln miss(es)</source>
        <translation>
            <numerusform>%Ln miss</numerusform>
            <numerusform>%Ln misses</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>boxwright::LabelPage</name>
    <message numerus="yes">
        <source>This image has %Ln suggestion(s) and no label. Press Shift+Enter to accept and go on, or Enter again if it is empty.</source>
        <translation>
            <numerusform>This image has %Ln suggestion and no label. Press Shift+Enter to accept it and go on, or Enter again if the image is empty.</numerusform>
            <numerusform>This image has %Ln suggestions and no label. Press Shift+Enter to accept them and go on, or Enter again if the image is empty.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>boxwright::Learner</name>
    <message numerus="yes">
        <source>Round %1, on %Ln image(s): val mAP %2.</source>
        <translation>
            <numerusform>Round %1, on %Ln image: val mAP %2.</numerusform>
            <numerusform>Round %1, on %Ln images: val mAP %2.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>boxwright::ModelFlow</name>
    <message numerus="yes">
        <source>A detector of %Ln class(es)</source>
        <translation>
            <numerusform>A detector of %Ln class</numerusform>
            <numerusform>A detector of %Ln classes</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>boxwright::Notices</name>
    <message numerus="yes">
        <source>%Ln problem(s) found.</source>
        <translation>
            <numerusform>%Ln problem found.</numerusform>
            <numerusform>%Ln problems found.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>boxwright::QueuePanel</name>
    <message numerus="yes">
        <source>The first %L1 of %Ln item(s)</source>
        <translation>
            <numerusform>The first %L1 of %Ln item</numerusform>
            <numerusform>The first %L1 of %Ln items</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln item(s)</source>
        <translation>
            <numerusform>%Ln item</numerusform>
            <numerusform>%Ln items</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>boxwright::StartPanel</name>
    <message numerus="yes">
        <source>Mark %Ln image(s) in progress done</source>
        <translation>
            <numerusform>Mark %Ln image in progress done</numerusform>
            <numerusform>Mark %Ln images in progress done</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>boxwright::TrainingSession</name>
    <message numerus="yes">
        <source>Training goes on without %Ln image(s) that cannot be read.</source>
        <translation>
            <numerusform>Training goes on without %Ln image that cannot be read.</numerusform>
            <numerusform>Training goes on without %Ln images that cannot be read.</numerusform>
        </translation>
    </message>
</context>
</TS>
