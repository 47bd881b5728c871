<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>AddModel</name>
    <message>
        <source>The model has no class named “%1”.</source>
        <translation>Das Modell hat keine Klasse namens „%1“.</translation>
    </message>
    <message>
        <source>No class of %1 is a class of the project, so it would find nothing. Map at least one of these: %2.</source>
        <translation>Keine Klasse von %1 ist eine Klasse des Projekts, es fände also nichts. Ordnen Sie mindestens eine davon zu: %2.</translation>
    </message>
    <message numerus="yes">
        <source>Run %1 is the model %2, with %Ln class(es).</source>
        <translation>
            <numerusform>Lauf %1 ist das Modell %2, mit %Ln Klasse.</numerusform>
            <numerusform>Lauf %1 ist das Modell %2, mit %Ln Klassen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out %Ln other class(es).</source>
        <translation>
            <numerusform>%Ln weitere Klasse ausgelassen.</numerusform>
            <numerusform>%Ln weitere Klassen ausgelassen.</numerusform>
        </translation>
    </message>
    <message>
        <source>It is the current model.</source>
        <translation>Es ist das aktuelle Modell.</translation>
    </message>
    <message>
        <source>Pin it to make it the current model.</source>
        <translation>Heften Sie es an, um es zum aktuellen Modell zu machen.</translation>
    </message>
</context>
<context>
    <name>AddResults</name>
    <message>
        <source>Adding results</source>
        <translation>Ergebnisse werden hinzugefügt</translation>
    </message>
    <message numerus="yes">
        <source>Left out %Ln box(es) of classes that the project does not have.</source>
        <translation>
            <numerusform>%Ln Box ausgelassen, deren Klasse das Projekt nicht hat.</numerusform>
            <numerusform>%Ln Boxen ausgelassen, deren Klassen das Projekt nicht hat.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Audit</name>
    <message>
        <source>There are no done images for run %1 to audit.</source>
        <translation>Es gibt keine fertigen Bilder, die Lauf %1 prüfen könnte.</translation>
    </message>
</context>
<context>
    <name>BackupJob</name>
    <message>
        <source>No backup could be made. %1</source>
        <translation>Es konnte keine Sicherung angelegt werden. %1</translation>
    </message>
</context>
<context>
    <name>Backups</name>
    <message>
        <source>Cannot write %1: %2.</source>
        <translation>%1 kann nicht geschrieben werden: %2.</translation>
    </message>
    <message>
        <source>%1 is open in another Boxwright, perhaps for training. Close that first.</source>
        <translation>%1 ist in einem anderen Boxwright geöffnet, vielleicht zum Training. Schließen Sie es dort zuerst.</translation>
    </message>
</context>
<context>
    <name>BestRun</name>
    <message>
        <source>The best confidences were not saved. %1</source>
        <translation>Die besten Konfidenzen wurden nicht gespeichert. %1</translation>
    </message>
</context>
<context>
    <name>ClassEdits</name>
    <message>
        <source>There is already a class named &quot;%1&quot;. To join the two, use Merge into.</source>
        <translation>Die Klasse „%1“ gibt es bereits. Mit „Zusammenführen mit“ lassen sich beide vereinen.</translation>
    </message>
    <message>
        <source>Rename class</source>
        <translation>Klasse umbenennen</translation>
    </message>
    <message>
        <source>Change colour</source>
        <translation>Farbe ändern</translation>
    </message>
    <message>
        <source>Merge into this class:</source>
        <translation>Mit dieser Klasse zusammenführen:</translation>
    </message>
    <message>
        <source>Merge classes</source>
        <translation>Klassen zusammenführen</translation>
    </message>
    <message numerus="yes">
        <source>Merged &quot;%1&quot; into &quot;%2&quot;, with %Ln box(es).</source>
        <translation>
            <numerusform>„%1“ wurde samt %Ln Box in „%2“ überführt.</numerusform>
            <numerusform>„%1“ wurde samt %Ln Boxen in „%2“ überführt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Delete class</source>
        <translation>Klasse löschen</translation>
    </message>
    <message numerus="yes">
        <source>Deleted &quot;%1&quot; and %Ln box(es). Undo brings all back.</source>
        <translation>
            <numerusform>„%1“ und %Ln Box gelöscht. „Rückgängig“ stellt alles wieder her.</numerusform>
            <numerusform>„%1“ und %Ln Boxen gelöscht. „Rückgängig“ stellt alles wieder her.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>CommandLine</name>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>%1 is not a number from %2</source>
        <translation>%1 ist keine Zahl von %2</translation>
    </message>
    <message>
        <source>The project&apos;s folder</source>
        <translation>Der Projektordner</translation>
    </message>
    <message>
        <source>Let SAM place the edges of the boxes, where that helps</source>
        <translation>SAM die Kanten der Boxen setzen lassen, wo das hilft</translation>
    </message>
    <message>
        <source>auto (the default), cpu, cuda or cuda:N</source>
        <translation>auto (Standard), cpu, cuda oder cuda:N</translation>
    </message>
    <message>
        <source>Examples:</source>
        <translation>Beispiele:</translation>
    </message>
    <message>
        <source>Boxwright: label images, train a YOLO detector and review its errors.</source>
        <translation>Boxwright: Bilder labeln, einen YOLO-Detektor trainieren und seine Fehler prüfen.</translation>
    </message>
    <message>
        <source>Print this help</source>
        <translation>Diese Hilfe ausgeben</translation>
    </message>
    <message>
        <source>Print the version</source>
        <translation>Die Version ausgeben</translation>
    </message>
    <message>
        <source>Open the studio on this project</source>
        <translation>Dieses Projekt im Studio öffnen</translation>
    </message>
    <message>
        <source>Print the result as one JSON value</source>
        <translation>Das Ergebnis als einen JSON-Wert ausgeben</translation>
    </message>
    <message>
        <source>Make a project of generated, labelled scenes</source>
        <translation>Ein Projekt aus generierten, gelabelten Szenen anlegen</translation>
    </message>
    <message>
        <source>Add images and labels to a project, which is made if missing</source>
        <translation>Bilder und Labels zu einem Projekt hinzufügen, das bei Bedarf angelegt wird</translation>
    </message>
    <message>
        <source>Find a project&apos;s new, moved and changed image files</source>
        <translation>Neue, verschobene und geänderte Bilddateien eines Projekts finden</translation>
    </message>
    <message>
        <source>Count a project&apos;s images, boxes and runs</source>
        <translation>Bilder, Boxen und Läufe eines Projekts zählen</translation>
    </message>
    <message>
        <source>Show or set the black and white of images of over 8 bits</source>
        <translation>Schwarz und Weiß für Bilder mit mehr als 8 Bit anzeigen oder festlegen</translation>
    </message>
    <message>
        <source>Give the box of the object at each point, in the project&apos;s style</source>
        <translation>Zu jedem Punkt die Box des Objekts ausgeben, im Stil des Projekts</translation>
    </message>
    <message>
        <source>Train a detector on the done images</source>
        <translation>Einen Detektor mit den fertigen Bildern trainieren</translation>
    </message>
    <message>
        <source>Score a model by COCO&apos;s rules</source>
        <translation>Ein Modell nach den COCO-Regeln bewerten</translation>
    </message>
    <message>
        <source>List likely label mistakes, the likeliest first</source>
        <translation>Mögliche Labelfehler auflisten, die wahrscheinlichsten zuerst</translation>
    </message>
    <message>
        <source>Say whether one run is better than another</source>
        <translation>Feststellen, ob ein Lauf besser ist als ein anderer</translation>
    </message>
    <message>
        <source>Choose the confidence that a model detects at</source>
        <translation>Die Konfidenz wählen, ab der ein Modell erkennt</translation>
    </message>
    <message>
        <source>Write scores, charts and the worst errors as one HTML file</source>
        <translation>Metriken, Diagramme und die schwersten Fehler in eine HTML-Datei schreiben</translation>
    </message>
    <message>
        <source>Keep another detector&apos;s COCO results as a run</source>
        <translation>COCO-Ergebnisse eines anderen Detektors als Lauf speichern</translation>
    </message>
    <message>
        <source>Add a Boxwright or ONNX detector as a run</source>
        <translation>Einen Boxwright- oder ONNX-Detektor als Lauf hinzufügen</translation>
    </message>
    <message>
        <source>Write the done images and their labels</source>
        <translation>Die fertigen Bilder und ihre Labels exportieren</translation>
    </message>
    <message>
        <source>Write a model as ONNX, for other runtimes, or as safetensors</source>
        <translation>Ein Modell als ONNX für andere Laufzeitumgebungen oder als safetensors exportieren</translation>
    </message>
    <message>
        <source>Find objects in images and videos</source>
        <translation>Objekte in Bildern und Videos erkennen</translation>
    </message>
    <message>
        <source>Edit although another host has the project locked; only if its Boxwright has ended</source>
        <translation>Bearbeiten, obwohl ein anderer Rechner das Projekt gesperrt hat; nur wenn sein Boxwright beendet ist</translation>
    </message>
    <message>
        <source>Interrupted.</source>
        <translation>Unterbrochen.</translation>
    </message>
    <message>
        <source>Cannot write to standard output: %1.</source>
        <translation>In die Standardausgabe kann nicht geschrieben werden: %1.</translation>
    </message>
    <message>
        <source>at %1, %2, %3×%4</source>
        <translation>bei %1, %2, %3×%4</translation>
    </message>
    <message numerus="yes">
        <source>%1, split %2: %Ln image(s)</source>
        <translation>
            <numerusform>%1, Split %2: %Ln Bild</numerusform>
            <numerusform>%1, Split %2: %Ln Bilder</numerusform>
        </translation>
    </message>
    <message>
        <source>TIDE error type</source>
        <translation>TIDE-Fehlertyp</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>Bilder</translation>
    </message>
    <message>
        <source>Tightened</source>
        <translation>Angepasst</translation>
    </message>
    <message>
        <source>SAM&apos;s share</source>
        <translation>Anteil von SAM</translation>
    </message>
    <message>
        <source>Drop boxes that score this or less</source>
        <translation>Boxen mit höchstens dieser Konfidenz verwerfen</translation>
    </message>
    <message>
        <source>NMS drops a box whose IoU with a better one is this or more</source>
        <translation>NMS verwirft eine Box ab dieser IoU mit einer besseren</translation>
    </message>
    <message>
        <source>Let NMS suppress across classes</source>
        <translation>NMS klassenübergreifend anwenden</translation>
    </message>
    <message>
        <source>Default: %1</source>
        <translation>Standard: %1</translation>
    </message>
    <message>
        <source>Start from builtin, resnet18, a hub id, a .safetensors file, a run&apos;s number, or none</source>
        <translation>Startpunkt: builtin, resnet18, eine Hub-ID, eine .safetensors-Datei, die Nummer eines Laufs oder none</translation>
    </message>
    <message>
        <source>The input&apos;s longer side in pixels</source>
        <translation>Die längere Seite der Eingabe in Pixeln</translation>
    </message>
    <message>
        <source>Work at full resolution in tiles of that size, or never (default: when objects are tiny)</source>
        <translation>In voller Auflösung mit Kacheln dieser Größe arbeiten, oder nie (Standard: bei winzigen Objekten)</translation>
    </message>
    <message>
        <source>Images a step</source>
        <translation>Bilder pro Schritt</translation>
    </message>
    <message>
        <source>The peak learning rate</source>
        <translation>Die maximale Lernrate</translation>
    </message>
    <message>
        <source>Decides the first weights, the order and the augmentation</source>
        <translation>Bestimmt Anfangsgewichte, Reihenfolge und Augmentierung</translation>
    </message>
    <message>
        <source>Mirror training images, or never</source>
        <translation>Trainingsbilder spiegeln, oder nie</translation>
    </message>
    <message>
        <source>Also turn them upside down, for views from above</source>
        <translation>Auch vertikal spiegeln, für Aufnahmen von oben</translation>
    </message>
    <message>
        <source>Leave their brightness and saturation alone</source>
        <translation>Helligkeit und Sättigung nicht verändern</translation>
    </message>
    <message>
        <source>Do not scale, shift or join them</source>
        <translation>Bilder nicht skalieren, verschieben oder zusammensetzen</translation>
    </message>
    <message>
        <source>Go on with a run; --epochs or --minutes sets its new total</source>
        <translation>Einen Lauf fortsetzen; --epochs oder --minutes legt die neue Gesamtdauer fest</translation>
    </message>
    <message>
        <source>Train for so many epochs</source>
        <translation>So viele Epochen trainieren</translation>
    </message>
    <message>
        <source>Train for so long (default: 5)</source>
        <translation>So lange trainieren (Standard: 5)</translation>
    </message>
    <message>
        <source>Default: the fastest that the device has</source>
        <translation>Standard: die schnellste, die das Gerät bietet</translation>
    </message>
    <message>
        <source>A .safetensors model, or a project for its current one</source>
        <translation>Ein .safetensors-Modell oder ein Projekt, dessen aktuelles Modell verwendet wird</translation>
    </message>
    <message>
        <source>Images, videos and folders</source>
        <translation>Bilder, Videos und Ordner</translation>
    </message>
    <message>
        <source>Also save the results into this folder</source>
        <translation>Die Ergebnisse auch in diesem Ordner speichern</translation>
    </message>
    <message>
        <source>Which results, with commas between (default: all)</source>
        <translation>Welche Ergebnisse, durch Kommas getrennt (Standard: alle)</translation>
    </message>
    <message>
        <source>An .onnx or a .safetensors file</source>
        <translation>Eine .onnx- oder .safetensors-Datei</translation>
    </message>
    <message>
        <source>Default: the file&apos;s name</source>
        <translation>Standard: der Name der Datei</translation>
    </message>
    <message>
        <source>Give a class of the model a name in the project, or with no TO leave it out</source>
        <translation>Einer Klasse des Modells einen Namen im Projekt geben oder sie ohne TO auslassen</translation>
    </message>
    <message>
        <source>Make it the current model</source>
        <translation>Zum aktuellen Modell machen</translation>
    </message>
    <message>
        <source>Default: the current model</source>
        <translation>Standard: das aktuelle Modell</translation>
    </message>
    <message>
        <source>%1 is not a side or WxH, with sides from %2 to %3</source>
        <translation>%1 ist weder eine Seitenlänge noch BxH mit Seiten von %2 bis %3</translation>
    </message>
    <message>
        <source>The ONNX model&apos;s input as WxH, or its longer side (default: the model&apos;s own)</source>
        <translation>Die Eingabe des ONNX-Modells als BxH oder ihre längere Seite (Standard: wie im Modell)</translation>
    </message>
    <message>
        <source>Take any number of images at once</source>
        <translation>Beliebig viele Bilder auf einmal annehmen</translation>
    </message>
    <message>
        <source>Choose the final boxes inside the model</source>
        <translation>Die endgültigen Boxen im Modell auswählen</translation>
    </message>
    <message>
        <source>8-bit weights and activations, calibrated on the project&apos;s images</source>
        <translation>Gewichte und Aktivierungen mit 8 Bit, kalibriert mit den Bildern des Projekts</translation>
    </message>
    <message>
        <source>Do not score and time the file beside the original</source>
        <translation>Die Datei nicht mit dem Original in Wertung und Zeit vergleichen</translation>
    </message>
    <message numerus="yes">
        <source>%1: %Ln object(s)</source>
        <translation>
            <numerusform>%1: %Ln Objekt</numerusform>
            <numerusform>%1: %Ln Objekte</numerusform>
        </translation>
    </message>
    <message>
        <source>How many scenes</source>
        <translation>Anzahl der Szenen</translation>
    </message>
    <message>
        <source>Another seed gives other scenes</source>
        <translation>Ein anderer Seed ergibt andere Szenen</translation>
    </message>
    <message>
        <source>A label file, a folder or zip file of labels or images, a video or another project</source>
        <translation>Eine Labeldatei, ein Ordner oder eine ZIP-Datei mit Labels oder Bildern, ein Video oder ein anderes Projekt</translation>
    </message>
    <message>
        <source>Detected by default</source>
        <translation>Wird standardmäßig erkannt</translation>
    </message>
    <message>
        <source>Where the images are, if not beside the labels</source>
        <translation>Wo die Bilder liegen, falls nicht bei den Labels</translation>
    </message>
    <message>
        <source>Put every image in this split</source>
        <translation>Alle Bilder diesem Split zuordnen</translation>
    </message>
    <message>
        <source>it takes FROM=TO</source>
        <translation>erwartet wird FROM=TO</translation>
    </message>
    <message>
        <source>Import a class under another name, or with no TO leave it out</source>
        <translation>Eine Klasse unter anderem Namen importieren oder, ohne TO, auslassen</translation>
    </message>
    <message>
        <source>Store the boxes as suggestions to accept, and mark nothing as done</source>
        <translation>Die Boxen als anzunehmende Vorschläge speichern und nichts als fertig markieren</translation>
    </message>
    <message>
        <source>Replace the project&apos;s labels where the files have others</source>
        <translation>Die Labels des Projekts ersetzen, wo die Dateien andere enthalten</translation>
    </message>
    <message>
        <source>Take YOLO images without a label file as empty, and so as done</source>
        <translation>YOLO-Bilder ohne Labeldatei als leer und damit als fertig übernehmen</translation>
    </message>
    <message>
        <source>Seconds between the frames taken from a video; 0 for all</source>
        <translation>Sekunden zwischen den Frames, die einem Video entnommen werden; 0 für alle</translation>
    </message>
    <message>
        <source>Also take frames that are nearly identical</source>
        <translation>Auch fast identische Frames übernehmen</translation>
    </message>
    <message>
        <source>Only look for missing images, under this folder</source>
        <translation>Nur nach fehlenden Bildern suchen, in diesem Ordner</translation>
    </message>
    <message>
        <source>A new or empty folder</source>
        <translation>Ein neuer oder leerer Ordner</translation>
    </message>
    <message>
        <source>The format to write</source>
        <translation>Das Ausgabeformat</translation>
    </message>
    <message>
        <source>If the images without a label file show no objects, import again with --confirm-empty, so that they train and score as background.</source>
        <translation>Wenn die Bilder ohne Labeldatei keine Objekte zeigen, importieren Sie erneut mit --confirm-empty, damit sie als Hintergrund trainiert und bewertet werden.</translation>
    </message>
    <message>
        <source>No backup could be made. %1</source>
        <translation>Es konnte keine Sicherung angelegt werden. %1</translation>
    </message>
    <message>
        <source>Run %1: %2, %3, %4 epochs, mAP %5, mAP50 %6</source>
        <translation>Lauf %1: %2, %3, %4 Epochen, mAP %5, mAP50 %6</translation>
    </message>
    <message>
        <source>%1 (current model)</source>
        <translation>%1 (aktuelles Modell)</translation>
    </message>
    <message numerus="yes">
        <source>Split %1: %Ln image(s)</source>
        <translation>
            <numerusform>Split %1: %Ln Bild</numerusform>
            <numerusform>Split %1: %Ln Bilder</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No split until done: %Ln image(s)</source>
        <translation>
            <numerusform>Ohne Split, bis fertig: %Ln Bild</numerusform>
            <numerusform>Ohne Split, bis fertig: %Ln Bilder</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %Ln image(s)</source>
        <translation>
            <numerusform>%1: %Ln Bild</numerusform>
            <numerusform>%1: %Ln Bilder</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Class %1: %Ln box(es)</source>
        <translation>
            <numerusform>Klasse %1: %Ln Box</numerusform>
            <numerusform>Klasse %1: %Ln Boxen</numerusform>
        </translation>
    </message>
    <message>
        <source>The most that are scored for an image and class (default: 100, or more if the labels need it)</source>
        <translation>Wie viele je Bild und Klasse höchstens bewertet werden (Standard: 100, oder mehr, wenn die Labels es erfordern)</translation>
    </message>
    <message>
        <source>Default: val</source>
        <translation>Standard: val</translation>
    </message>
    <message>
        <source>The IoU that a hit needs, in the counts</source>
        <translation>Die IoU, die ein Treffer in der Zählung braucht</translation>
    </message>
    <message>
        <source>Count only boxes that score more (default: the model&apos;s own)</source>
        <translation>Nur Boxen mit höherer Konfidenz zählen (Standard: wie im Modell)</translation>
    </message>
    <message>
        <source>Score a COCO results file instead</source>
        <translation>Stattdessen eine COCO-Ergebnisdatei bewerten</translation>
    </message>
    <message>
        <source>Write the predictions as COCO results</source>
        <translation>Die Vorhersagen als COCO-Ergebnisse schreiben</translation>
    </message>
    <message>
        <source>Default: all three</source>
        <translation>Standard: alle drei</translation>
    </message>
    <message>
        <source>The run to compare with</source>
        <translation>Der Vergleichslauf</translation>
    </message>
    <message>
        <source>The run in question</source>
        <translation>Der zu beurteilende Lauf</translation>
    </message>
    <message>
        <source>The most recall at this precision (default: the best F1)</source>
        <translation>Der höchste Recall bei dieser Präzision (Standard: bester F1-Wert)</translation>
    </message>
    <message>
        <source>The most precision at this recall</source>
        <translation>Die höchste Präzision bei diesem Recall</translation>
    </message>
    <message>
        <source>Give each class its own</source>
        <translation>Für jede Klasse eine eigene Schwelle wählen</translation>
    </message>
    <message>
        <source>Write it into the model, for detect to use</source>
        <translation>Im Modell speichern, damit detect sie verwendet</translation>
    </message>
    <message>
        <source>An .html file</source>
        <translation>Eine .html-Datei</translation>
    </message>
    <message>
        <source>COCO results for one split</source>
        <translation>COCO-Ergebnisse für einen Split</translation>
    </message>
    <message>
        <source>What to call the detector (default: the file&apos;s name)</source>
        <translation>Der Name des Detektors (Standard: der Dateiname)</translation>
    </message>
    <message>
        <source>No label looks wrong.</source>
        <translation>Kein Label sieht falsch aus.</translation>
    </message>
    <message>
        <source>Some images could not be judged. The others show no likely mistake.</source>
        <translation>Einige Bilder ließen sich nicht beurteilen. In den übrigen sieht kein Label falsch aus.</translation>
    </message>
    <message numerus="yes">
        <source>--json lists %Ln less likely one(s) too.</source>
        <translation>
            <numerusform>--json nennt noch %Ln weniger wahrscheinlichen Fall.</numerusform>
            <numerusform>--json nennt noch %Ln weniger wahrscheinliche Fälle.</numerusform>
        </translation>
    </message>
    <message>
        <source>Precision %1, recall %2, F1 %3.</source>
        <translation>Präzision %1, Recall %2, F1 %3.</translation>
    </message>
    <message>
        <source>Saved with the model.</source>
        <translation>Im Modell gespeichert.</translation>
    </message>
    <message>
        <source>--save writes it into the model.</source>
        <translation>--save speichert dies im Modell.</translation>
    </message>
    <message>
        <source>Wrote %1.</source>
        <translation>%1 gespeichert.</translation>
    </message>
    <message>
        <source>Model: %1</source>
        <translation>Modell: %1</translation>
    </message>
    <message>
        <source>To go on, train with --resume %1.</source>
        <translation>Zum Fortsetzen mit --resume %1 trainieren.</translation>
    </message>
    <message>
        <source>No image has over 8 bits.</source>
        <translation>Kein Bild hat mehr als 8 Bit.</translation>
    </message>
    <message>
        <source>Black to white is %1, as you set it.</source>
        <translation>Schwarz bis Weiß ist %1, wie von Ihnen festgelegt.</translation>
    </message>
    <message>
        <source>Black to white is %1, measured from the images.</source>
        <translation>Schwarz bis Weiß ist %1, an den Bildern gemessen.</translation>
    </message>
    <message>
        <source>The values that become black and white</source>
        <translation>Die Werte, die zu Schwarz und Weiß werden</translation>
    </message>
    <message>
        <source>Measure them from the images again</source>
        <translation>Sie wieder an den Bildern messen</translation>
    </message>
    <message>
        <source>%1 is not a point such as 120,85</source>
        <translation>%1 ist kein Punkt wie 120,85</translation>
    </message>
    <message>
        <source>Nothing there</source>
        <translation>Dort ist nichts</translation>
    </message>
    <message>
        <source>Any image file</source>
        <translation>Eine beliebige Bilddatei</translation>
    </message>
    <message>
        <source>X,Y in pixels, one for each object</source>
        <translation>X,Y in Pixeln, einmal je Objekt</translation>
    </message>
</context>
<context>
    <name>Compare</name>
    <message>
        <source>The images that neither run trained on have no boxes to compare them by.</source>
        <translation>Die Bilder, mit denen keiner der Läufe trainiert wurde, haben keine Boxen für einen Vergleich.</translation>
    </message>
    <message>
        <source>Resampling</source>
        <translation>Stichproben werden gezogen</translation>
    </message>
    <message>
        <source>These images cannot tell runs %1 and %2 apart.</source>
        <translation>Anhand dieser Bilder lassen sich die Läufe %1 und %2 nicht unterscheiden.</translation>
    </message>
    <message>
        <source>Run %1 is better than run %2.</source>
        <translation>Lauf %1 ist besser als Lauf %2.</translation>
    </message>
    <message>
        <source>Run %1 is worse than run %2.</source>
        <translation>Lauf %1 ist schlechter als Lauf %2.</translation>
    </message>
    <message numerus="yes">
        <source>On %Ln image(s), mAP changes by %1 (95% interval: %2 to %3).</source>
        <translation>
            <numerusform>Auf %Ln Bild ändert sich die mAP um %1 (95-%-Intervall: %2 bis %3).</numerusform>
            <numerusform>Auf %Ln Bildern ändert sich die mAP um %1 (95-%-Intervall: %2 bis %3).</numerusform>
        </translation>
    </message>
    <message>
        <source>Objects fixed: %1. Broken: %2.</source>
        <translation>Objekte neu gefunden: %1. Verloren: %2.</translation>
    </message>
    <message numerus="yes">
        <source>Left out %Ln image(s) that one of them trained on (or on a copy), does not cover or cannot read.</source>
        <translation>
            <numerusform>%Ln Bild ausgelassen, das einer der Läufe aus dem Training kennt (auch als Kopie), nicht abdeckt oder nicht lesen kann.</numerusform>
            <numerusform>%Ln Bilder ausgelassen, die einer der Läufe aus dem Training kennt (auch als Kopie), nicht abdeckt oder nicht lesen kann.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Console</name>
    <message numerus="yes">
        <source>…and %n more problem(s); --json lists them all.</source>
        <translation>
            <numerusform>…und %n weiteres Problem; --json listet alle auf.</numerusform>
            <numerusform>…und %n weitere Probleme; --json listet alle auf.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Copies</name>
    <message>
        <source>Looking for copies</source>
        <translation>Kopien werden gesucht</translation>
    </message>
</context>
<context>
    <name>Curves</name>
    <message>
        <source>F1</source>
        <translation>F1</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>Präzision</translation>
    </message>
    <message>
        <source>Recall</source>
        <translation>Recall</translation>
    </message>
</context>
<context>
    <name>Database</name>
    <message>
        <source>Cannot use %1: %2.</source>
        <translation>%1 kann nicht verwendet werden: %2.</translation>
    </message>
</context>
<context>
    <name>Detect</name>
    <message>
        <source>%L1 frames/s</source>
        <translation>%L1 Frames/s</translation>
    </message>
    <message>
        <source>%1, frame %2</source>
        <translation>%1, Frame %2</translation>
    </message>
    <message numerus="yes">
        <source>Looked at %Ln image(s) or frame(s) in %1, at %2.</source>
        <translation>
            <numerusform>%Ln Bild oder Frame in %1 untersucht, mit %2.</numerusform>
            <numerusform>%Ln Bilder oder Frames in %1 untersucht, mit %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>There are no images or videos in %1.</source>
        <translation>In %1 gibt es keine Bilder oder Videos.</translation>
    </message>
    <message>
        <source>Detecting, %1</source>
        <translation>Erkennung läuft, %1</translation>
    </message>
</context>
<context>
    <name>EditLock</name>
    <message>
        <source>%1 is being edited by another Boxwright (process %2 on %3). If that one has ended, choose File › Take over editing, or add --take-over.</source>
        <translation>%1 wird von einem anderen Boxwright bearbeitet (Prozess %2 auf %3). Falls dieses beendet ist, wählen Sie Datei › Bearbeitung übernehmen oder geben Sie --take-over an.</translation>
    </message>
    <message>
        <source>Someone else has taken over the editing of %1. Close the project and open it again.</source>
        <translation>Jemand anderes hat die Bearbeitung von %1 übernommen. Schließen Sie das Projekt und öffnen Sie es erneut.</translation>
    </message>
</context>
<context>
    <name>Evaluate</name>
    <message>
        <source>mAP %1 on the run&apos;s original labels.</source>
        <translation>mAP %1 mit den ursprünglichen Labels des Laufs.</translation>
    </message>
    <message numerus="yes">
        <source>mAP %1 on the run&apos;s original labels, which cover %Ln of these image(s).</source>
        <translation>
            <numerusform>mAP %1 mit den ursprünglichen Labels des Laufs, die %Ln dieser Bilder abdecken.</numerusform>
            <numerusform>mAP %1 mit den ursprünglichen Labels des Laufs, die %Ln dieser Bilder abdecken.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln image(s) have more labels than a cap of %1 detections lets the model find, which lowers the mAP. Raise it.</source>
        <translation>
            <numerusform>%Ln Bild hat mehr Labels, als das Modell beim Limit von %1 Vorhersagen finden kann. Das senkt die mAP. Erhöhen Sie das Limit.</numerusform>
            <numerusform>%Ln Bilder haben mehr Labels, als das Modell beim Limit von %1 Vorhersagen finden kann. Das senkt die mAP. Erhöhen Sie das Limit.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>SAM itself placed %Ln of these %L1 label(s), which flatters a tightened score.</source>
        <translation>
            <numerusform>SAM selbst hat %Ln dieser %L1 Labels gesetzt, was die Bewertung angepasster Boxen schönt.</numerusform>
            <numerusform>SAM selbst hat %Ln dieser %L1 Labels gesetzt, was die Bewertung angepasster Boxen schönt.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Export</name>
    <message>
        <source>Exported %1.</source>
        <translation>Exportiert: %1.</translation>
    </message>
    <message numerus="yes">
        <source>Left out %Ln image(s) not marked done.</source>
        <translation>
            <numerusform>%Ln nicht als fertig markiertes Bild ausgelassen.</numerusform>
            <numerusform>%Ln nicht als fertig markierte Bilder ausgelassen.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is nothing to export: no image is marked done.</source>
        <translation>Es gibt nichts zu exportieren: Kein Bild ist als fertig markiert.</translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>Export läuft</translation>
    </message>
</context>
<context>
    <name>ExportModel</name>
    <message>
        <source>A %1 model takes only the size that it trained at, which is %2.</source>
        <translation>Ein %1-Modell akzeptiert nur die Größe, mit der es trainiert wurde: %2.</translation>
    </message>
    <message>
        <source>An ONNX model&apos;s input can be at most %1 pixels wide or high, not %2. Give a smaller size, and cut your images to it.</source>
        <translation>Die Eingabe eines ONNX-Modells darf höchstens %1 Pixel breit oder hoch sein, nicht %2. Geben Sie eine kleinere Größe an und schneiden Sie Ihre Bilder darauf zu.</translation>
    </message>
    <message>
        <source>It takes %1×%2 images.</source>
        <translation>Es nimmt Bilder von %1×%2.</translation>
    </message>
    <message>
        <source>On this CPU, 8 bits are no faster than 32.</source>
        <translation>Auf dieser CPU sind 8 Bit nicht schneller als 32.</translation>
    </message>
    <message>
        <source>Only an ONNX model can be given another size, a dynamic batch, NMS or 8 bits.</source>
        <translation>Nur ein ONNX-Modell kann eine andere Größe, eine dynamische Batchgröße, NMS oder 8 Bit erhalten.</translation>
    </message>
    <message>
        <source>Run %1 was added as an ONNX file, so it can only be exported as that file.</source>
        <translation>Lauf %1 wurde als ONNX-Datei hinzugefügt und lässt sich nur als diese Datei exportieren.</translation>
    </message>
    <message>
        <source>Calibrating</source>
        <translation>Kalibrieren</translation>
    </message>
    <message>
        <source>8 bits are calibrated on the project&apos;s images, but none can be read.</source>
        <translation>8 Bit werden mit den Bildern des Projekts kalibriert, doch keines ist lesbar.</translation>
    </message>
    <message>
        <source>Converting the model</source>
        <translation>Modell wird konvertiert</translation>
    </message>
    <message>
        <source>In ONNX Runtime, the converted model does not give the model&apos;s own output, so it was not written.</source>
        <translation>In ONNX Runtime liefert das umgewandelte Modell nicht die Ausgabe des Originals, daher wurde es nicht geschrieben.</translation>
    </message>
    <message>
        <source>Checking it</source>
        <translation>Modell wird geprüft</translation>
    </message>
    <message>
        <source>Wrote run %1 to %2.</source>
        <translation>Lauf %1 als %2 gespeichert.</translation>
    </message>
    <message>
        <source>%1 must end in .onnx or .safetensors.</source>
        <translation>%1 muss auf .onnx oder .safetensors enden.</translation>
    </message>
    <message>
        <source>%1 exists, and is not a model that Boxwright exported. Choose another name.</source>
        <translation>%1 existiert bereits und ist kein von Boxwright exportiertes Modell. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>Comparing</source>
        <translation>Vergleichen</translation>
    </message>
    <message numerus="yes">
        <source>On %Ln val image(s) its mAP is %1, and the original&apos;s %2.</source>
        <translation>
            <numerusform>Auf %Ln val-Bild beträgt seine mAP %1, die des Originals %2.</numerusform>
            <numerusform>Auf %Ln val-Bildern beträgt seine mAP %1, die des Originals %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>Both count only boxes over the model&apos;s confidences.</source>
        <translation>Bei beiden zählen nur Boxen über den Konfidenzen des Modells.</translation>
    </message>
    <message>
        <source>An image takes %1 ms on this CPU, and %2 ms with the original.</source>
        <translation>Ein Bild dauert auf dieser CPU %1 ms, mit dem Original %2 ms.</translation>
    </message>
</context>
<context>
    <name>Figures</name>
    <message>
        <source>The %1 classes with the most labels.</source>
        <translation>Die %1 Klassen mit den meisten Labels.</translation>
    </message>
    <message>
        <source>(nothing)</source>
        <translation>(nichts)</translation>
    </message>
    <message>
        <source>Label ↓  Predicted →</source>
        <translation>Label ↓  Vorhersage →</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>Cannot create the folder %1.</source>
        <translation>Der Ordner %1 kann nicht angelegt werden.</translation>
    </message>
</context>
<context>
    <name>Formats</name>
    <message numerus="yes">
        <source>%n annotation(s) belong to no listed image. The first:</source>
        <translation>
            <numerusform>%n Annotation gehört zu keinem aufgeführten Bild:</numerusform>
            <numerusform>%n Annotationen gehören zu keinem aufgeführten Bild. Die erste:</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln image(s) have the id of another. The first:</source>
        <translation>
            <numerusform>%Ln Bild hat die ID eines anderen:</numerusform>
            <numerusform>%Ln Bilder haben die ID eines anderen. Das erste:</numerusform>
        </translation>
    </message>
    <message>
        <source>Two categories are named “%1”, so they became one class.</source>
        <translation>Zwei Kategorien heißen „%1“ und wurden daher zu einer Klasse.</translation>
    </message>
    <message>
        <source>The category “%1” has no id of its own and was left out.</source>
        <translation>Die Kategorie „%1“ hat keine eigene ID und wurde ausgelassen.</translation>
    </message>
    <message>
        <source>Category %1 has no name, so it is named by its id.</source>
        <translation>Kategorie %1 hat keinen Namen und wird nach ihrer ID benannt.</translation>
    </message>
    <message>
        <source>An image lacks its “id” or its “file_name” and was left out.</source>
        <translation>Ein Bild ohne „id“ oder „file_name“ wurde ausgelassen.</translation>
    </message>
    <message>
        <source>%1 is listed twice, so it got the annotations of both ids.</source>
        <translation>%1 ist doppelt aufgeführt und hat daher die Annotationen beider IDs erhalten.</translation>
    </message>
    <message>
        <source>%1 has the id of %2, so the annotations with that id were left out.</source>
        <translation>%1 hat dieselbe ID wie %2, daher wurden die Annotationen mit dieser ID ausgelassen.</translation>
    </message>
    <message>
        <source>without an id</source>
        <translation>ohne ID</translation>
    </message>
    <message>
        <source>Annotation %1 has the unknown image_id “%2” and was left out.</source>
        <translation>Annotation %1 hat die unbekannte image_id „%2“ und wurde ausgelassen.</translation>
    </message>
    <message>
        <source>Annotation %1 has the unknown category_id “%2” and was left out.</source>
        <translation>Annotation %1 hat die unbekannte category_id „%2“ und wurde ausgelassen.</translation>
    </message>
    <message>
        <source>Annotation %1 has no “bbox” of four numbers and was left out.</source>
        <translation>Annotation %1 hat keine „bbox“ aus vier Zahlen und wurde ausgelassen.</translation>
    </message>
    <message>
        <source>The file has no list of “images”, as COCO labels do.</source>
        <translation>Der Datei fehlt die Liste „images“, die zu COCO-Labels gehört.</translation>
    </message>
    <message>
        <source>The file has no list of “categories”, as COCO labels do.</source>
        <translation>Der Datei fehlt die Liste „categories“, die zu COCO-Labels gehört.</translation>
    </message>
    <message>
        <source>%1 is not a list of COCO results.</source>
        <translation>%1 ist keine Liste von COCO-Ergebnissen.</translation>
    </message>
    <message>
        <source>%1 was not written, because a detection in %2 is not a number.</source>
        <translation>%1 wurde nicht geschrieben, weil eine Vorhersage in %2 keine gültige Zahl ist.</translation>
    </message>
    <message>
        <source>%1 cannot be written: %2</source>
        <translation>%1 kann nicht geschrieben werden: %2</translation>
    </message>
    <message>
        <source>A row lacks its “score” or a “bbox” of four numbers.</source>
        <translation>Einer Zeile fehlt „score“ oder eine „bbox“ aus vier Zahlen.</translation>
    </message>
    <message>
        <source>No image of this split has the id “%1”.</source>
        <translation>Kein Bild dieses Splits hat die ID „%1“.</translation>
    </message>
    <message>
        <source>No class has the id “%1”.</source>
        <translation>Keine Klasse hat die ID „%1“.</translation>
    </message>
    <message>
        <source>The score %1 is not from 0 to 1.</source>
        <translation>Die Konfidenz %1 liegt nicht zwischen 0 und 1.</translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) were left out for one reason. The first:</source>
        <translation>
            <numerusform>%n Zeile wurde ausgelassen:</numerusform>
            <numerusform>%n Zeilen wurden aus demselben Grund ausgelassen. Die erste:</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) were kept with a score out of range. The first:</source>
        <translation>
            <numerusform>%n Zeile wurde trotz Konfidenz außerhalb des Wertebereichs behalten:</numerusform>
            <numerusform>%n Zeilen wurden trotz Konfidenz außerhalb des Wertebereichs behalten. Die erste:</numerusform>
        </translation>
    </message>
    <message>
        <source>None of the results can be used. %1</source>
        <translation>Keines der Ergebnisse ist verwendbar. %1</translation>
    </message>
    <message>
        <source>An entry lacks its “image” and was left out.</source>
        <translation>Ein Eintrag ohne „image“ wurde ausgelassen.</translation>
    </message>
    <message>
        <source>A box of %1 was left out, because its “coordinates” are not the numbers “x”, “y”, “width” and “height”.</source>
        <translation>Eine Box von %1 wurde ausgelassen, weil ihre „coordinates“ nicht aus den Zahlen „x“, „y“, „width“ und „height“ bestehen.</translation>
    </message>
    <message>
        <source>The file is no list of images, as CreateML labels are.</source>
        <translation>Die Datei ist keine Liste von Bildern, wie CreateML sie vorsieht.</translation>
    </message>
    <message>
        <source>No column is named “class” or “label”, so every box has the class “%1”.</source>
        <translation>Keine Spalte heißt „class“ oder „label“, daher erhält jede Box die Klasse „%1“.</translation>
    </message>
    <message>
        <source>The row was left out, because a quote in it is not closed properly.</source>
        <translation>Die Zeile wurde ausgelassen, weil ein Anführungszeichen darin nicht richtig geschlossen ist.</translation>
    </message>
    <message>
        <source>The row was left out, because it has more cells than the table has columns.</source>
        <translation>Die Zeile wurde ausgelassen, weil sie mehr Zellen hat als die Tabelle Spalten.</translation>
    </message>
    <message>
        <source>The row was left out, because it names no image.</source>
        <translation>Die Zeile wurde ausgelassen, weil sie kein Bild nennt.</translation>
    </message>
    <message>
        <source>The row was left out, because a table does not say how its angle turns the box. Give the four corners, as x1, y1 to x4, y4.</source>
        <translation>Die Zeile wurde ausgelassen, weil eine Tabelle nicht angibt, wie ihr Winkel die Box dreht. Geben Sie die vier Ecken als x1, y1 bis x4, y4 an.</translation>
    </message>
    <message>
        <source>The row was left out, because it has the class “%1” but no box.</source>
        <translation>Die Zeile wurde ausgelassen, weil sie die Klasse „%1“, aber keine Box hat.</translation>
    </message>
    <message>
        <source>To state the form, name the columns xmin, ymin, xmax, ymax, or xmin, ymin, w, h, or cx, cy, w, h; or a single column bbox_xyxy, bbox_xywh or bbox_cxcywh.</source>
        <translation>Eindeutig sind die Spaltennamen xmin, ymin, xmax, ymax oder xmin, ymin, w, h oder cx, cy, w, h; oder eine einzelne Spalte bbox_xyxy, bbox_xywh oder bbox_cxcywh.</translation>
    </message>
    <message>
        <source>The table has no header that names an image and a box, such as “filename,class,xmin,ymin,xmax,ymax”.</source>
        <translation>Die Tabelle hat keine Kopfzeile, die Bild und Box benennt, etwa „filename,class,xmin,ymin,xmax,ymax“.</translation>
    </message>
    <message>
        <source>The row was left out, because “%1” may have decimals or thousands. Save the numbers without a thousands separator.</source>
        <translation>Die Zeile wurde ausgelassen, weil „%1“ ein Dezimal- oder ein Tausendertrennzeichen enthalten kann. Speichern Sie die Zahlen ohne Tausendertrennzeichen.</translation>
    </message>
    <message>
        <source>The row was left out, because “%1” is not a number.</source>
        <translation>Die Zeile wurde ausgelassen, weil „%1“ keine Zahl ist.</translation>
    </message>
    <message>
        <source>The row was left out, because its box “%1” is not four numbers.</source>
        <translation>Die Zeile wurde ausgelassen, weil ihre Box „%1“ nicht aus vier Zahlen besteht.</translation>
    </message>
    <message>
        <source>An &lt;image&gt; lacks its “name” and was left out.</source>
        <translation>Ein &lt;image&gt; ohne „name“ wurde ausgelassen.</translation>
    </message>
    <message>
        <source>A &lt;%1&gt; was left out, because a coordinate is missing or is not a number such as 12.5.</source>
        <translation>Ein &lt;%1&gt; wurde ausgelassen, weil eine Koordinate fehlt oder keine Zahl wie 12.5 ist.</translation>
    </message>
    <message>
        <source>A shape of a track has no “frame” and was left out.</source>
        <translation>Eine Form eines Tracks hat kein „frame“ und wurde ausgelassen.</translation>
    </message>
    <message>
        <source>The labels are for a %1 image, but %2 is %3 when upright. They may have been drawn without its EXIF rotation; check the boxes.</source>
        <translation>Die Labels gelten für die Bildgröße %1, aber %2 misst aufrecht %3. Vielleicht wurden sie ohne die EXIF-Drehung gezeichnet; prüfen Sie die Boxen.</translation>
    </message>
    <message>
        <source>The labels are for a %1 image, but %2 is %3. The boxes were not scaled; check them.</source>
        <translation>Die Labels gelten für die Bildgröße %1, aber %2 misst %3. Die Boxen wurden nicht skaliert; bitte prüfen.</translation>
    </message>
    <message>
        <source>The class name “%1” has lost letters. Save the file as UTF-8.</source>
        <translation>Im Klassennamen „%1“ sind Zeichen verloren gegangen. Speichern Sie die Datei als UTF-8.</translation>
    </message>
    <message>
        <source>A shape of %1 has no class and was left out.</source>
        <translation>Eine Form in %1 hat keine Klasse und wurde ausgelassen.</translation>
    </message>
    <message>
        <source>The file gives no image a box, so its images are unlabelled, not empty.</source>
        <translation>Die Datei gibt keinem Bild eine Box, daher sind ihre Bilder ungelabelt und nicht leer.</translation>
    </message>
    <message>
        <source>A shape of %1 was left out, because its type “%2” gives no box.</source>
        <translation>Eine Form in %1 wurde ausgelassen, weil ihr Typ „%2“ keine Box ergibt.</translation>
    </message>
    <message>
        <source>These labels fit both %1 and %2, so they were left out. Rename one of the images.</source>
        <translation>Diese Labels passen sowohl zu %1 als auch zu %2 und wurden daher ausgelassen. Benennen Sie eines der Bilder um.</translation>
    </message>
    <message>
        <source>%1 already has other labels in %2, so these were left out.</source>
        <translation>%1 hat bereits andere Labels in %2, daher wurden diese ausgelassen.</translation>
    </message>
    <message>
        <source>%1 is listed for both %2 and %3. It stays in %2.</source>
        <translation>%1 ist sowohl für %2 als auch für %3 aufgeführt und bleibt in %2.</translation>
    </message>
    <message>
        <source>There is no one image for the entry “%1”.</source>
        <translation>Zum Eintrag „%1“ gibt es kein eindeutiges Bild.</translation>
    </message>
    <message numerus="yes">
        <source>%n image(s) in folders without labels, this one first, were left out.</source>
        <translation>
            <numerusform>%n Bild in einem Ordner ohne Labels wurde ausgelassen, nämlich dieses.</numerusform>
            <numerusform>%n Bilder in Ordnern ohne Labels wurden ausgelassen, dieses als erstes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln image(s), this one first, are of a type that cannot be read. Convert them to PNG or JPEG.</source>
        <translation>
            <numerusform>%Ln Bild, nämlich dieses, hat einen Typ, der nicht gelesen werden kann. Wandeln Sie es in PNG oder JPEG um.</numerusform>
            <numerusform>%Ln Bilder, dieses als erstes, haben einen Typ, der nicht gelesen werden kann. Wandeln Sie sie in PNG oder JPEG um.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln video(s), this one first, were left out. Import a video by its own name.</source>
        <translation>
            <numerusform>%Ln Video wurde ausgelassen, nämlich dieses. Importieren Sie ein Video über seinen eigenen Namen.</numerusform>
            <numerusform>%Ln Videos wurden ausgelassen, dieses als erstes. Importieren Sie ein Video über seinen eigenen Namen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s), this one first, are of an unknown type and were not read.</source>
        <translation>
            <numerusform>%Ln Datei, nämlich diese, hat einen unbekannten Typ und wurde nicht gelesen.</numerusform>
            <numerusform>%Ln Dateien, diese als erste, haben einen unbekannten Typ und wurden nicht gelesen.</numerusform>
        </translation>
    </message>
    <message>
        <source>The labels are for a %1 image, but %2 is %3. The boxes fit it as they are, and were not scaled.</source>
        <translation>Die Labels gelten für ein Bild mit %1, aber %2 hat %3. Die Boxen passen unverändert und wurden nicht skaliert.</translation>
    </message>
    <message>
        <source>The labels are for a %1 image, but %2 is %3. The boxes were scaled with it.</source>
        <translation>Die Labels gelten für ein Bild mit %1, aber %2 hat %3. Die Boxen wurden mitskaliert.</translation>
    </message>
    <message>
        <source>The labels are for the %1 split, but the only image of their name is %2. Check that they belong to it.</source>
        <translation>Die Labels gelten für den Split %1, aber das einzige Bild dieses Namens ist %2. Prüfen Sie, ob sie dazu gehören.</translation>
    </message>
    <message>
        <source>The image “%1” is missing and its size unknown, so its labels were left out.</source>
        <translation>Das Bild „%1“ fehlt und seine Größe ist unbekannt, daher wurden seine Labels ausgelassen.</translation>
    </message>
    <message>
        <source>The image “%1” is missing. Its labels can be scored but not trained on.</source>
        <translation>Das Bild „%1“ fehlt. Seine Labels taugen zum Bewerten, aber nicht zum Trainieren.</translation>
    </message>
    <message numerus="yes">
        <source>Only the first page was imported, and %Ln more passed over. Save each page as a file of its own to import them.</source>
        <translation>
            <numerusform>Nur die erste Seite wurde importiert, %Ln weitere wurde übergangen. Speichern Sie jede Seite als eigene Datei, um sie zu importieren.</numerusform>
            <numerusform>Nur die erste Seite wurde importiert, %Ln weitere wurden übergangen. Speichern Sie jede Seite als eigene Datei, um sie zu importieren.</numerusform>
        </translation>
    </message>
    <message>
        <source>A “%1” box of %2 has zero area and was left out.</source>
        <translation>Eine Box „%1“ in %2 hat keine Fläche und wurde ausgelassen.</translation>
    </message>
    <message>
        <source>A “%1” box lies wholly outside %2 and was left out.</source>
        <translation>Eine Box „%1“ liegt ganz außerhalb von %2 und wurde ausgelassen.</translation>
    </message>
    <message>
        <source>A “%1” box of %2 is impossibly large and was left out.</source>
        <translation>Eine Box „%1“ in %2 ist unrealistisch groß und wurde ausgelassen.</translation>
    </message>
    <message numerus="yes">
        <source>%n image(s) are missing; name their folder if they are elsewhere. The first:</source>
        <translation>
            <numerusform>%n Bild fehlt; geben Sie seinen Ordner an, falls es woanders liegt:</numerusform>
            <numerusform>%n Bilder fehlen; geben Sie ihren Ordner an, falls sie woanders liegen. Das erste:</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n list entries name no one image. The first:</source>
        <translation>
            <numerusform>%n Listeneintrag nennt kein eindeutiges Bild:</numerusform>
            <numerusform>%n Listeneinträge nennen kein eindeutiges Bild. Der erste:</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n image(s) have two sets of labels. The first:</source>
        <translation>
            <numerusform>%n Bild hat zwei Sätze von Labels:</numerusform>
            <numerusform>%n Bilder haben zwei Sätze von Labels. Das erste:</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n image(s) are listed for two splits. The first:</source>
        <translation>
            <numerusform>%n Bild ist für zwei Splits aufgeführt:</numerusform>
            <numerusform>%n Bilder sind für zwei Splits aufgeführt. Das erste:</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln image(s) lie in the folder of another split. The first:</source>
        <translation>
            <numerusform>%Ln Bild liegt im Ordner eines anderen Splits:</numerusform>
            <numerusform>%Ln Bilder liegen im Ordner eines anderen Splits. Das erste:</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln shape(s) give no box. The first:</source>
        <translation>
            <numerusform>%Ln Form ergibt keine Box:</numerusform>
            <numerusform>%Ln Formen ergeben keine Box. Die erste:</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln image(s) have another size than their labels say. The first:</source>
        <translation>
            <numerusform>%Ln Bild hat eine andere Größe, als seine Labels angeben. Das erste:</numerusform>
            <numerusform>%Ln Bilder haben eine andere Größe, als ihre Labels angeben. Das erste:</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln image file(s) have several pages. The first:</source>
        <translation>
            <numerusform>%Ln Bilddatei hat mehrere Seiten. Die erste:</numerusform>
            <numerusform>%Ln Bilddateien haben mehrere Seiten. Die erste:</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 exists and is not an empty folder. Export to a new one.</source>
        <translation>%1 existiert bereits und ist kein leerer Ordner. Exportieren Sie in einen neuen.</translation>
    </message>
    <message>
        <source>There are no labelled images to export.</source>
        <translation>Es gibt keine gelabelten Bilder zum Exportieren.</translation>
    </message>
    <message>
        <source>%1 belongs to no split, so it cannot be exported.</source>
        <translation>%1 gehört zu keinem Split und kann daher nicht exportiert werden.</translation>
    </message>
    <message>
        <source>Another export is writing to %1.</source>
        <translation>Ein anderer Export schreibt gerade nach %1.</translation>
    </message>
    <message>
        <source>The image was exported as %1, because its name is taken or not safe.</source>
        <translation>Das Bild wurde als %1 exportiert, weil sein Name vergeben oder unsicher ist.</translation>
    </message>
    <message>
        <source>The image is missing or unreadable, so it was not copied.</source>
        <translation>Das Bild fehlt oder ist nicht lesbar und wurde daher nicht kopiert.</translation>
    </message>
    <message>
        <source>The class “%1” lost control characters, which this format cannot hold.</source>
        <translation>Aus der Klasse „%1“ wurden Steuerzeichen entfernt, die dieses Format nicht zulässt.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln image(s) were saved upright and in 8-bit RGB, so that other tools see them as Boxwright does.</source>
        <translation>
            <numerusform>%Ln Bild wurde aufrecht und in 8-Bit-RGB gespeichert, damit andere Programme es wie Boxwright sehen.</numerusform>
            <numerusform>%Ln Bilder wurden aufrecht und in 8-Bit-RGB gespeichert, damit andere Programme sie wie Boxwright sehen.</numerusform>
        </translation>
    </message>
    <message>
        <source>The folder %1 cannot be made.</source>
        <translation>Der Ordner %1 kann nicht angelegt werden.</translation>
    </message>
    <message numerus="yes">
        <source>%n box(es) lost the crowd flag, which this format lacks.</source>
        <translation>
            <numerusform>%n Box hat die Markierung „Crowd“ verloren, die dieses Format nicht kennt.</numerusform>
            <numerusform>%n Boxen haben die Markierung „Crowd“ verloren, die dieses Format nicht kennt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n box(es) lost the difficult flag, which this format lacks.</source>
        <translation>
            <numerusform>%n Box hat die Markierung „schwierig“ verloren, die dieses Format nicht kennt.</numerusform>
            <numerusform>%n Boxen haben die Markierung „schwierig“ verloren, die dieses Format nicht kennt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n box(es) lost the area of their mask, which this format lacks.</source>
        <translation>
            <numerusform>%n Box hat ihre Maskenfläche verloren, die dieses Format nicht kennt.</numerusform>
            <numerusform>%n Boxen haben ihre Maskenfläche verloren, die dieses Format nicht kennt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n image(s) were not copied. The first:</source>
        <translation>
            <numerusform>%n Bild wurde nicht kopiert:</numerusform>
            <numerusform>%n Bilder wurden nicht kopiert. Das erste:</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n image(s) got another name. The first:</source>
        <translation>
            <numerusform>%n Bild wurde umbenannt:</numerusform>
            <numerusform>%n Bilder wurden umbenannt. Das erste:</numerusform>
        </translation>
    </message>
    <message>
        <source>The file is not valid JSON in UTF-8, or is cut short (%1)</source>
        <translation>Die Datei ist kein gültiges JSON in UTF-8 oder ist unvollständig (%1)</translation>
    </message>
    <message numerus="yes">
        <source>%Ln annotation(s) were left out. The first:</source>
        <translation>
            <numerusform>%Ln Annotation wurde ausgelassen:</numerusform>
            <numerusform>%Ln Annotationen wurden ausgelassen. Die erste:</numerusform>
        </translation>
    </message>
    <message>
        <source>Task %1 names no image and was left out.</source>
        <translation>Aufgabe %1 nennt kein Bild und wurde ausgelassen.</translation>
    </message>
    <message>
        <source>Task %1 was left out, because it has several images and does not say which one a region is drawn on.</source>
        <translation>Aufgabe %1 wurde ausgelassen, weil sie mehrere Bilder hat und nicht angibt, zu welchem eine Region gehört.</translation>
    </message>
    <message>
        <source>%1 already has other labels, so a later annotation was left out.</source>
        <translation>%1 hat bereits andere Labels, daher wurde eine spätere Annotation ausgelassen.</translation>
    </message>
    <message>
        <source>A region of %1 was left out, because its position or size is no number.</source>
        <translation>Eine Region in %1 wurde ausgelassen, weil ihre Position oder Größe keine Zahl ist.</translation>
    </message>
    <message>
        <source>A “%1” shape was left out, because its “points” are not two or more pairs of numbers.</source>
        <translation>Eine Form „%1“ wurde ausgelassen, weil ihre „points“ nicht aus mindestens zwei Zahlenpaaren bestehen.</translation>
    </message>
    <message>
        <source>The file has no list of “shapes”, as LabelMe labels do.</source>
        <translation>Der Datei fehlt die Liste „shapes“, die zu LabelMe-Labels gehört.</translation>
    </message>
    <message>
        <source>The file&apos;s “imageData” is no image of a known type.</source>
        <translation>„imageData“ in dieser Datei ist kein Bild eines bekannten Typs.</translation>
    </message>
    <message>
        <source>The format “%1” is unknown. Choose one of: %2.</source>
        <translation>Das Format „%1“ ist unbekannt. Zur Wahl stehen: %2.</translation>
    </message>
    <message>
        <source>%1 is neither an image nor a label file of a known format (%2).</source>
        <translation>%1 ist weder ein Bild noch eine Labeldatei in einem bekannten Format (%2).</translation>
    </message>
    <message>
        <source>The folder holds both %1 and %2 labels. Those in %1 were read; name the format to read the others.</source>
        <translation>Der Ordner enthält Labels in den Formaten %1 und %2. Gelesen wurde %1; geben Sie das Format an, um die anderen zu lesen.</translation>
    </message>
    <message numerus="yes">
        <source>%n file(s), this one first, may hold labels, but in no known format.</source>
        <translation>
            <numerusform>%n Datei, nämlich diese, enthält vielleicht Labels, aber in keinem bekannten Format.</numerusform>
            <numerusform>%n Dateien, diese als erste, enthalten vielleicht Labels, aber in keinem bekannten Format.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing could be imported. %1</source>
        <translation>Es konnte nichts importiert werden. %1</translation>
    </message>
    <message>
        <source>%1 holds no images and no labels.</source>
        <translation>%1 enthält weder Bilder noch Labels.</translation>
    </message>
    <message>
        <source>%1 holds no %2 labels.</source>
        <translation>%1 enthält keine Labels im Format %2.</translation>
    </message>
    <message>
        <source>%1 is an export that was not finished. Export it again.</source>
        <translation>%1 ist ein Export, der nicht abgeschlossen wurde. Exportieren Sie erneut.</translation>
    </message>
    <message>
        <source>There is no file or folder %1.</source>
        <translation>%1 gibt es weder als Datei noch als Ordner.</translation>
    </message>
    <message>
        <source>You have no permission to read %1.</source>
        <translation>Sie haben keine Leseberechtigung für %1.</translation>
    </message>
    <message>
        <source>There is no image folder %1.</source>
        <translation>Den Bildordner %1 gibt es nicht.</translation>
    </message>
    <message>
        <source>The file is nested deeper than the limit of %1 levels.</source>
        <translation>Die Datei ist tiefer verschachtelt als die zulässigen %1 Ebenen.</translation>
    </message>
    <message>
        <source>The file is larger than the limit of %1 MB.</source>
        <translation>Die Datei ist größer als die zulässigen %1 MB.</translation>
    </message>
    <message>
        <source>The file cannot be read: %1</source>
        <translation>Die Datei kann nicht gelesen werden: %1</translation>
    </message>
    <message>
        <source>%1 unpacks to %2, but the disk of %3 has only %4 free.</source>
        <translation>%1 belegt entpackt %2, aber auf dem Datenträger von %3 sind nur %4 frei.</translation>
    </message>
    <message>
        <source>%1 must be unpacked, but no folder was given for that.</source>
        <translation>%1 muss entpackt werden, aber dafür wurde kein Ordner angegeben.</translation>
    </message>
    <message>
        <source>An object was left out, because its &lt;%1&gt; is “%2”, not a number such as 12.5.</source>
        <translation>Ein Objekt wurde ausgelassen, weil sein &lt;%1&gt; „%2“ lautet und keine Zahl wie 12.5 ist.</translation>
    </message>
    <message>
        <source>An object was left out, because its &lt;polygon&gt; has no corners.</source>
        <translation>Ein Objekt wurde ausgelassen, weil sein &lt;polygon&gt; keine Ecken hat.</translation>
    </message>
    <message>
        <source>An object lacks its &lt;bndbox&gt; and was left out.</source>
        <translation>Ein Objekt ohne &lt;bndbox&gt; wurde ausgelassen.</translation>
    </message>
    <message>
        <source>The file starts with &lt;%1&gt;, not with &lt;%2&gt;.</source>
        <translation>Die Datei beginnt mit &lt;%1&gt; statt mit &lt;%2&gt;.</translation>
    </message>
    <message>
        <source>The file declares XML entities, which can grow without bound.</source>
        <translation>Die Datei deklariert XML-Entitäten, die unbegrenzt wachsen können.</translation>
    </message>
    <message>
        <source>The file is not valid XML: %1</source>
        <translation>Die Datei ist kein gültiges XML: %1</translation>
    </message>
    <message>
        <source>The file&apos;s aliases expand beyond the limit of %1 MB.</source>
        <translation>Die Aliasse der Datei ergeben aufgelöst mehr als die zulässigen %1 MB.</translation>
    </message>
    <message>
        <source>Classes %1 and %2 are both named “%3”, so they became one class.</source>
        <translation>Die Klassen %1 und %2 heißen beide „%3“ und wurden daher zu einer Klasse.</translation>
    </message>
    <message>
        <source>Each entry of “names” needs a name, and a number of its own from 0 up.</source>
        <translation>Jeder Eintrag in „names“ braucht einen Namen und eine eigene Nummer ab 0.</translation>
    </message>
    <message>
        <source>The line is indented with a tab, which YAML forbids. Use spaces.</source>
        <translation>Die Zeile ist mit einem Tabulator eingerückt, was YAML verbietet. Verwenden Sie Leerzeichen.</translation>
    </message>
    <message>
        <source>The file is not valid YAML: %1</source>
        <translation>Die Datei ist kein gültiges YAML: %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s), this one first, were not read, because they are saved predictions or lie outside the data set.</source>
        <translation>
            <numerusform>%Ln Datei, nämlich diese, wurde nicht gelesen, weil sie gespeicherte Vorhersagen enthält oder außerhalb des Datensatzes liegt.</numerusform>
            <numerusform>%Ln Dateien, diese als erste, wurden nicht gelesen, weil sie gespeicherte Vorhersagen enthalten oder außerhalb des Datensatzes liegen.</numerusform>
        </translation>
    </message>
    <message>
        <source>No data.yaml or classes.txt names the classes, so they are named by their numbers.</source>
        <translation>Weder data.yaml noch classes.txt benennt die Klassen, daher werden sie nach ihren Nummern benannt.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s), this one first, have a score or a track&apos;s number after the box, as predictions do. It was ignored.</source>
        <translation>
            <numerusform>%Ln Zeile, nämlich diese, hat nach der Box eine Konfidenz oder Track-Nummer, wie bei Vorhersagen. Sie wurde ignoriert.</numerusform>
            <numerusform>%Ln Zeilen, diese als erste, haben nach der Box eine Konfidenz oder Track-Nummer, wie bei Vorhersagen. Sie wurde ignoriert.</numerusform>
        </translation>
    </message>
    <message>
        <source>Many boxes reach beyond their images, so the rows may start with a corner and not with the centre, as YOLO needs. The images are not done.</source>
        <translation>Viele Boxen ragen über ihre Bilder hinaus. Die Zeilen beginnen daher vielleicht mit einer Ecke und nicht mit der Mitte, wie YOLO es verlangt. Die Bilder sind nicht fertig.</translation>
    </message>
    <message>
        <source>The row was left out, because %1 names no class %2.</source>
        <translation>Die Zeile wurde ausgelassen, weil %1 keine Klasse %2 nennt.</translation>
    </message>
    <message>
        <source>The file gives no class “names”.</source>
        <translation>Die Datei nennt unter „names“ keine Klassen.</translation>
    </message>
    <message>
        <source>The row was left out, because “%1” is not a number. Rows look like “0 0.5 0.5 0.2 0.1”.</source>
        <translation>Die Zeile wurde ausgelassen, weil „%1“ keine Zahl ist. Zeilen haben die Form „0 0.5 0.5 0.2 0.1“.</translation>
    </message>
    <message numerus="yes">
        <source>The row was left out, because it has %n number(s): neither a class and a box nor a class and a polygon.</source>
        <translation>
            <numerusform>Die Zeile wurde ausgelassen, weil sie %n Zahl enthält: weder Klasse und Box noch Klasse und Polygon.</numerusform>
            <numerusform>Die Zeile wurde ausgelassen, weil sie %n Zahlen enthält: weder Klasse und Box noch Klasse und Polygon.</numerusform>
        </translation>
    </message>
    <message>
        <source>The row was left out, because its class “%1” is no whole number from 0 to %2.</source>
        <translation>Die Zeile wurde ausgelassen, weil ihre Klasse „%1“ keine ganze Zahl von 0 bis %2 ist.</translation>
    </message>
    <message>
        <source>The row was left out, because its values look like pixels. YOLO needs shares of the image&apos;s width and height, from 0 to 1.</source>
        <translation>Die Zeile wurde ausgelassen, weil ihre Werte wie Pixel aussehen. YOLO erwartet Anteile der Bildbreite und -höhe, von 0 bis 1.</translation>
    </message>
    <message>
        <source>There is no folder or list “%1” for the split %2.</source>
        <translation>Für den Split %2 gibt es keinen Ordner und keine Liste „%1“.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln image(s), this one first, were left out with their labels, because %1 does not list them.</source>
        <translation>
            <numerusform>%Ln Bild, nämlich dieses, wurde mit seinen Labels ausgelassen, weil %1 es nicht aufführt.</numerusform>
            <numerusform>%Ln Bilder, dieses als erstes, wurden mit ihren Labels ausgelassen, weil %1 sie nicht aufführt.</numerusform>
        </translation>
    </message>
    <message>
        <source>There are no training images, so nothing can be trained on this export.</source>
        <translation>Es gibt keine Trainingsbilder, daher lässt sich mit diesem Export nichts trainieren.</translation>
    </message>
    <message>
        <source>There are no validation images. Ultralytics needs some, so data.yaml names the training images for that too.</source>
        <translation>Es gibt keine Validierungsbilder. Da Ultralytics welche braucht, nennt data.yaml auch dafür die Trainingsbilder.</translation>
    </message>
    <message numerus="yes">
        <source>%n box(es) reached too far outside their image for YOLO and were cut to it.</source>
        <translation>
            <numerusform>%n Box ragte für YOLO zu weit aus dem Bild und wurde zugeschnitten.</numerusform>
            <numerusform>%n Boxen ragten für YOLO zu weit aus dem Bild und wurden zugeschnitten.</numerusform>
        </translation>
    </message>
    <message>
        <source>It has a password. Unpack it yourself, and import the folder.</source>
        <translation>Das Archiv ist passwortgeschützt. Entpacken Sie es selbst und importieren Sie den Ordner.</translation>
    </message>
    <message>
        <source>“%1” cannot be written: %2</source>
        <translation>„%1“ kann nicht geschrieben werden: %2</translation>
    </message>
    <message>
        <source>It holds “%1” twice.</source>
        <translation>Das Archiv enthält „%1“ doppelt.</translation>
    </message>
    <message>
        <source>“%1” is larger than the archive says.</source>
        <translation>„%1“ ist größer als im Archiv angegeben.</translation>
    </message>
    <message>
        <source>%1 cannot be unpacked. %2</source>
        <translation>%1 kann nicht entpackt werden. %2</translation>
    </message>
    <message>
        <source>It is no zip file, or is damaged or cut short (%1).</source>
        <translation>Die Datei ist kein ZIP-Archiv, beschädigt oder unvollständig (%1).</translation>
    </message>
    <message>
        <source>One of its names is damaged.</source>
        <translation>Einer der Namen darin ist beschädigt.</translation>
    </message>
    <message>
        <source>Its entry “%1” points outside the archive.</source>
        <translation>Der Eintrag „%1“ verweist aus dem Archiv hinaus.</translation>
    </message>
    <message>
        <source>Its folders are nested deeper than the limit of %1 levels.</source>
        <translation>Die Ordner sind tiefer verschachtelt als die zulässigen %1 Ebenen.</translation>
    </message>
    <message>
        <source>It has more entries than the limit of %L1.</source>
        <translation>Das Archiv hat mehr als die zulässigen %L1 Einträge.</translation>
    </message>
    <message>
        <source>“%1” is a link and was left out.</source>
        <translation>„%1“ ist ein Link und wurde ausgelassen.</translation>
    </message>
    <message>
        <source>It unpacks to more than %1, the limit for an archive of its size.</source>
        <translation>Entpackt belegt es mehr als %1, die Grenze für ein Archiv dieser Größe.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln link(s) were left out. The first:</source>
        <translation>
            <numerusform>%Ln Link wurde ausgelassen:</numerusform>
            <numerusform>%Ln Links wurden ausgelassen. Der erste:</numerusform>
        </translation>
    </message>
    <message>
        <source>two corners</source>
        <translation>zwei Ecken</translation>
    </message>
    <message>
        <source>a corner and a size</source>
        <translation>Ecke und Größe</translation>
    </message>
    <message>
        <source>a centre and a size</source>
        <translation>Mittelpunkt und Größe</translation>
    </message>
    <message>
        <source>The file was left out, because its numbers may be %1 or %2.</source>
        <translation>Die Datei wurde ausgelassen, weil ihre Zahlen %1 oder %2 bedeuten können.</translation>
    </message>
    <message>
        <source>The numbers of the boxes fit the images best as %1, and were read so.</source>
        <translation>Die Zahlen der Boxen passen am besten als %1 zu den Bildern und wurden so gelesen.</translation>
    </message>
    <message>
        <source>The numbers of the boxes were read as %1, as the format defines them. They would fit the images better as %2; check them.</source>
        <translation>Die Zahlen der Boxen wurden als %1 gelesen, wie es das Format festlegt. Als %2 würden sie besser zu den Bildern passen; bitte prüfen.</translation>
    </message>
    <message>
        <source>A box of %1 was left out, because the file mixes pixels with shares of the image.</source>
        <translation>Eine Box von %1 wurde ausgelassen, weil die Datei Pixel und Bildanteile mischt.</translation>
    </message>
    <message>
        <source>The classes are named by their numbers, because %1 does not show which name each number has. Add a classes.csv with rows such as “1,cat”.</source>
        <translation>Die Klassen heißen wie ihre Nummern, weil aus %1 nicht hervorgeht, welcher Name zu welcher Nummer gehört. Eine classes.csv mit Zeilen wie „1,cat“ legt das fest.</translation>
    </message>
    <message>
        <source>The name is not in UTF-8, so it was left out. Rename it.</source>
        <translation>Der Name ist nicht in UTF-8, daher wurde der Eintrag ausgelassen. Benennen Sie ihn um.</translation>
    </message>
    <message>
        <source>It is a dead link, or no ordinary file.</source>
        <translation>Dies ist eine tote Verknüpfung oder keine gewöhnliche Datei.</translation>
    </message>
    <message>
        <source>The folder cannot be listed: %1</source>
        <translation>Der Ordner kann nicht aufgelistet werden: %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) or folder(s) cannot be used. The first:</source>
        <translation>
            <numerusform>%Ln Datei oder Ordner ist nicht verwendbar. Der erste Fall:</numerusform>
            <numerusform>%Ln Dateien oder Ordner sind nicht verwendbar. Der erste Fall:</numerusform>
        </translation>
    </message>
    <message>
        <source>The line was left out, because it is not valid JSON (%1)</source>
        <translation>Die Zeile wurde ausgelassen, weil sie kein gültiges JSON ist (%1)</translation>
    </message>
    <message numerus="yes">
        <source>%Ln line(s) were left out. The first:</source>
        <translation>
            <numerusform>%Ln Zeile wurde ausgelassen:</numerusform>
            <numerusform>%Ln Zeilen wurden ausgelassen. Die erste:</numerusform>
        </translation>
    </message>
    <message>
        <source>The line was left out, because it has no “%1”.</source>
        <translation>Die Zeile wurde ausgelassen, weil ihr „%1“ fehlt.</translation>
    </message>
    <message>
        <source>Objects of %1 were left out, because they do not each have a class and a box of four numbers.</source>
        <translation>Objekte von %1 wurden ausgelassen, weil nicht jedes eine Klasse und eine Box aus vier Zahlen hat.</translation>
    </message>
    <message>
        <source>To state the form, name the key bbox_xyxy, bbox_xywh or bbox_cxcywh.</source>
        <translation>Eindeutig sind die Schlüssel bbox_xyxy, bbox_xywh und bbox_cxcywh.</translation>
    </message>
    <message>
        <source>The file has no boxes as Hugging Face&apos;s metadata.jsonl or Ultralytics&apos; NDJSON gives them, in UTF-8.</source>
        <translation>Die Datei enthält keine Boxen in der Form von Hugging Faces metadata.jsonl oder Ultralytics’ NDJSON, in UTF-8.</translation>
    </message>
    <message>
        <source>The file gives web addresses for images that are not here. Boxwright downloads nothing; save the images beside the file.</source>
        <translation>Die Datei nennt Webadressen für Bilder, die nicht vorliegen. Boxwright lädt nichts herunter; die Bilder müssen neben der Datei liegen.</translation>
    </message>
    <message>
        <source>The file was left out, because the classes of its shapes may be the choices of “%1” or of “%2”. Rename the right one to “class”.</source>
        <translation>Die Datei wurde ausgelassen, weil die Klassen ihrer Formen die Auswahl von „%1“ oder von „%2“ sein können. Das richtige Tag muss „class“ heißen.</translation>
    </message>
    <message>
        <source>The shapes have no labels, so the choices of “%1” are their classes.</source>
        <translation>Die Formen haben keine Labels, daher gilt die Auswahl von „%1“ als ihre Klasse.</translation>
    </message>
    <message>
        <source>The shapes have no labels, so their class is the name of their tag, “%1”.</source>
        <translation>Die Formen haben keine Labels, daher ist ihre Klasse der Name ihres Tags, „%1“.</translation>
    </message>
    <message>
        <source>The row was left out, because it does not look like “%1”.</source>
        <translation>Die Zeile wurde ausgelassen, weil sie nicht wie „%1“ aussieht.</translation>
    </message>
    <message>
        <source>%1 and %2 disagree about the order of the classes. Import the file that is right, by its name.</source>
        <translation>%1 und %2 geben die Klassen in verschiedener Reihenfolge an. Importieren Sie die richtige Datei über ihren Namen.</translation>
    </message>
    <message>
        <source>%1 and %2 disagree about the classes. The names in %1 were taken.</source>
        <translation>%1 und %2 geben verschiedene Klassen an. Die Namen aus %1 wurden übernommen.</translation>
    </message>
</context>
<context>
    <name>Hub</name>
    <message>
        <source>it is not in the cache, and HF_HUB_OFFLINE is set</source>
        <translation>es liegt nicht im Cache, und HF_HUB_OFFLINE ist gesetzt</translation>
    </message>
    <message>
        <source>cannot write to %1</source>
        <translation>in %1 kann nicht geschrieben werden</translation>
    </message>
    <message>
        <source>%1. A private or gated model needs a valid token in HF_TOKEN</source>
        <translation>%1. Ein privates oder zugangsbeschränktes Modell braucht ein gültiges Token in HF_TOKEN</translation>
    </message>
    <message>
        <source>Cannot get %1: %2.</source>
        <translation>%1 kann nicht abgerufen werden: %2.</translation>
    </message>
    <message>
        <source>SSL_CERT_FILE names %1, which holds no certificate</source>
        <translation>SSL_CERT_FILE nennt %1, worin kein Zertifikat steht</translation>
    </message>
    <message>
        <source>%1 redirects too often, or to an unsafe address</source>
        <translation>%1 leitet zu oft oder an eine unsichere Adresse weiter</translation>
    </message>
    <message>
        <source>Trying %1 again in %2 s</source>
        <translation>Neuer Versuch für %1 in %2 s</translation>
    </message>
    <message>
        <source>%1 answers with status %2</source>
        <translation>%1 antwortet mit Status %2</translation>
    </message>
    <message>
        <source>%1 gives no checksum for it</source>
        <translation>%1 liefert dafür keine Prüfsumme</translation>
    </message>
    <message>
        <source>Downloading %1</source>
        <translation>%1 wird heruntergeladen</translation>
    </message>
    <message>
        <source>it is larger than 2 GB</source>
        <translation>es ist größer als 2 GB</translation>
    </message>
    <message>
        <source>what arrived does not match its checksum</source>
        <translation>die empfangenen Daten passen nicht zur Prüfsumme</translation>
    </message>
</context>
<context>
    <name>ImportCounts</name>
    <message>
        <source>Images: %L1 labelled, %L2 empty, %L3 in progress, %L4 unlabelled.</source>
        <translation>Bilder: %L1 gelabelt, %L2 leer, %L3 in Arbeit, %L4 ungelabelt.</translation>
    </message>
    <message>
        <source>Splits: %L1 read, %L2 made.</source>
        <translation>Splits: %L1 gelesen, %L2 vergeben.</translation>
    </message>
    <message>
        <source>Files: %L1 used, %L2 irrelevant, %L3 reported.</source>
        <translation>Dateien: %L1 verwendet, %L2 ohne Belang, %L3 gemeldet.</translation>
    </message>
</context>
<context>
    <name>ImportPredictions</name>
    <message>
        <source>Scores from %1 to %2 were scaled to lie from 0 to 1.</source>
        <translation>Konfidenzen von %1 bis %2 wurden auf 0 bis 1 skaliert.</translation>
    </message>
    <message>
        <source>Run %1 holds the predictions of %2: %3.</source>
        <translation>Lauf %1 enthält die Vorhersagen von %2: %3.</translation>
    </message>
</context>
<context>
    <name>Importer</name>
    <message>
        <source>The label files have no class named “%1”.</source>
        <translation>Die Labeldateien enthalten keine Klasse „%1“.</translation>
    </message>
    <message>
        <source>Added %1.</source>
        <translation>Hinzugefügt: %1.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln suggestion(s) wait on the Label page.</source>
        <translation>
            <numerusform>%Ln Vorschlag wartet auf der Seite Labeln.</numerusform>
            <numerusform>%Ln Vorschläge warten auf der Seite Labeln.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out the suggestions for %Ln done image(s).</source>
        <translation>
            <numerusform>Vorschläge für %Ln fertiges Bild ausgelassen.</numerusform>
            <numerusform>Vorschläge für %Ln fertige Bilder ausgelassen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln image(s) without a label file stay unlabelled.</source>
        <translation>
            <numerusform>%Ln Bild ohne Labeldatei bleibt ungelabelt.</numerusform>
            <numerusform>%Ln Bilder ohne Labeldatei bleiben ungelabelt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Renamed or left out %Ln class(es), as in the last import of this source.</source>
        <translation>
            <numerusform>%Ln Klasse wurde wie beim letzten Import dieser Quelle umbenannt oder ausgelassen.</numerusform>
            <numerusform>%Ln Klassen wurden wie beim letzten Import dieser Quelle umbenannt oder ausgelassen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The project already had %Ln image(s).</source>
        <translation>
            <numerusform>%Ln Bild war bereits im Projekt.</numerusform>
            <numerusform>%Ln Bilder waren bereits im Projekt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Found %Ln moved file(s).</source>
        <translation>
            <numerusform>%Ln verschobene Datei gefunden.</numerusform>
            <numerusform>%Ln verschobene Dateien gefunden.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Replaced the labels of %Ln image(s).</source>
        <translation>
            <numerusform>Labels von %Ln Bild ersetzt.</numerusform>
            <numerusform>Labels von %Ln Bildern ersetzt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Took the bounding box of %Ln polygon(s) or other shape(s).</source>
        <translation>
            <numerusform>Für %Ln Polygon oder andere Form wurde die umschließende Box übernommen.</numerusform>
            <numerusform>Für %Ln Polygone oder andere Formen wurde die umschließende Box übernommen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Took the newer labels of %Ln image(s).</source>
        <translation>
            <numerusform>Neuere Labels von %Ln Bild übernommen.</numerusform>
            <numerusform>Neuere Labels von %Ln Bildern übernommen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Kept this project&apos;s labels in %Ln conflict(s).</source>
        <translation>
            <numerusform>Bei %Ln Konflikt wurden die Labels dieses Projekts behalten.</numerusform>
            <numerusform>Bei %Ln Konflikten wurden die Labels dieses Projekts behalten.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Skipped %Ln nearly identical frame(s).</source>
        <translation>
            <numerusform>%Ln fast identischer Frame übersprungen.</numerusform>
            <numerusform>%Ln fast identische Frames übersprungen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Reading</source>
        <translation>Wird gelesen</translation>
    </message>
    <message>
        <source>%1 is a project, which can only be merged. Export its labels, and import those as suggestions.</source>
        <translation>%1 ist ein Projekt und lässt sich nur zusammenführen. Exportieren Sie seine Labels und importieren Sie diese als Vorschläge.</translation>
    </message>
    <message>
        <source>Storing labels</source>
        <translation>Labels werden gespeichert</translation>
    </message>
    <message>
        <source>The project already has other labels for this image, and keeps them.</source>
        <translation>Das Projekt hat für dieses Bild bereits andere Labels und behält sie.</translation>
    </message>
</context>
<context>
    <name>Inside</name>
    <message>
        <source>Lost: %1</source>
        <translation>Verloren: %1</translation>
    </message>
    <message>
        <source>Box %1: %2</source>
        <translation>Box %1: %2</translation>
    </message>
    <message>
        <source>Row %1, column %2 is responsible for nothing.</source>
        <translation>Zeile %1, Spalte %2 ist für nichts zuständig.</translation>
    </message>
    <message>
        <source>Row %1, column %2 is responsible for: %3.</source>
        <translation>Zeile %1, Spalte %2 ist zuständig für: %3.</translation>
    </message>
</context>
<context>
    <name>Inspector</name>
    <message>
        <source>An ONNX model gives only its boxes, so there is nothing to show inside it.</source>
        <translation>Ein ONNX-Modell liefert nur seine Boxen, daher gibt es darin nichts zu zeigen.</translation>
    </message>
</context>
<context>
    <name>Levels</name>
    <message>
        <source>The value for white must be above that for black.</source>
        <translation>Der Wert für Weiß muss über dem für Schwarz liegen.</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>As the system</source>
        <translation>Wie das System</translation>
    </message>
    <message>
        <source>&amp;Appearance</source>
        <translation>&amp;Darstellung</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Hell</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Dunkel</translation>
    </message>
    <message>
        <source>%1 (model-translated)</source>
        <translation>%1 (KI-übersetzt)</translation>
    </message>
    <message>
        <source>Lan&amp;guage</source>
        <translation>&amp;Sprache</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>The language changes when Boxwright next starts.</source>
        <translation>Die Sprache wechselt beim nächsten Start von Boxwright.</translation>
    </message>
    <message>
        <source>Show the &amp;log file</source>
        <translation>&amp;Protokolldatei anzeigen</translation>
    </message>
    <message>
        <source>Log file</source>
        <translation>Protokolldatei</translation>
    </message>
    <message>
        <source>&amp;About Boxwright</source>
        <translation>Über &amp;Boxwright</translation>
    </message>
    <message>
        <source>About Boxwright</source>
        <translation>Über Boxwright</translation>
    </message>
    <message>
        <source>Boxwright %1, under the MIT licence.

It uses Qt, LibTorch, OpenCV, FFmpeg and other libraries, under their own licences. That build of FFmpeg is under the GPL.

The German and Chinese texts are model-translated.</source>
        <translation>Boxwright %1, unter der MIT-Lizenz.

Es verwendet Qt, LibTorch, OpenCV, FFmpeg und weitere Bibliotheken unter deren eigenen Lizenzen. Der verwendete FFmpeg-Build steht unter der GPL.

Die deutschen und chinesischen Texte wurden von einem KI-Modell übersetzt.</translation>
    </message>
</context>
<context>
    <name>Merger</name>
    <message>
        <source>The two projects labelled different contents of this file. This one keeps its labels.</source>
        <translation>Die beiden Projekte haben unterschiedliche Inhalte dieser Datei gelabelt. Dieses behält seine Labels.</translation>
    </message>
    <message>
        <source>The file is not here. Its labels were added: relink its folder to use them.</source>
        <translation>Die Datei ist nicht vorhanden. Ihre Labels wurden hinzugefügt: Verknüpfen Sie den Ordner neu, um sie zu nutzen.</translation>
    </message>
    <message numerus="yes">
        <source>Both projects changed this image. It keeps its %Ln box(es); the other has %L1, by %2.</source>
        <translation>
            <numerusform>Beide Projekte haben dieses Bild geändert. Es behält %Ln Box; das andere hat %L1, von %2.</numerusform>
            <numerusform>Beide Projekte haben dieses Bild geändert. Es behält seine %Ln Boxen; das andere hat %L1, von %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>an unnamed user</source>
        <translation>unbekannt</translation>
    </message>
    <message>
        <source>Merging</source>
        <translation>Wird zusammengeführt</translation>
    </message>
</context>
<context>
    <name>ModelWording</name>
    <message>
        <source>A modern detector that learns in minutes on a CPU.</source>
        <translation>Ein moderner Detektor, der auf einer CPU in Minuten lernt.</translation>
    </message>
    <message>
        <source>A wider and deeper nano, for a GPU, a long run or thousands of images.</source>
        <translation>Ein breiteres und tieferes nano, für eine GPU, einen langen Lauf oder Tausende Bilder.</translation>
    </message>
    <message>
        <source>The 2016 paper&apos;s Darknet-19, with anchors clustered from your labels.</source>
        <translation>Darknet-19 aus dem Paper von 2016, mit Ankern, die aus Ihren Labels geclustert werden.</translation>
    </message>
    <message>
        <source>YOLOv1&apos;s loss on a small network that learns from a few hundred images on a CPU.</source>
        <translation>Der Verlust von YOLOv1 mit einem kleinen Netz, das auf einer CPU aus wenigen hundert Bildern lernt.</translation>
    </message>
    <message>
        <source>The 24-layer network of the 2015 paper. It has 270 million weights, and needs a GPU and many thousands of images.</source>
        <translation>Das Netz mit 24 Schichten aus dem Paper von 2015. Es hat 270 Millionen Gewichte und braucht eine GPU und viele tausend Bilder.</translation>
    </message>
    <message>
        <source>Grid (S)</source>
        <translation>Raster (S)</translation>
    </message>
    <message>
        <source>Cells along each side. A cell finds one object, so crowded images need more.</source>
        <translation>Zellen pro Seite. Eine Zelle findet ein Objekt, volle Bilder brauchen also mehr.</translation>
    </message>
    <message>
        <source>Boxes per cell (B)</source>
        <translation>Boxen/Zelle (B)</translation>
    </message>
    <message>
        <source>How many boxes each cell proposes.</source>
        <translation>Wie viele Boxen jede Zelle vorhersagt.</translation>
    </message>
    <message>
        <source>Anchors</source>
        <translation>Anker</translation>
    </message>
    <message>
        <source>How many typical box shapes are clustered from the labels.</source>
        <translation>Wie viele typische Boxformen aus den Labels geclustert werden.</translation>
    </message>
    <message>
        <source>λ coord</source>
        <translation>λ coord</translation>
    </message>
    <message>
        <source>The weight of centre and size errors in the loss.</source>
        <translation>Das Gewicht von Mittelpunkt- und Größenfehlern im Verlust.</translation>
    </message>
    <message>
        <source>λ noobj</source>
        <translation>λ noobj</translation>
    </message>
    <message>
        <source>The weight of confidence errors where there is no object.</source>
        <translation>Das Gewicht von Konfidenzfehlern, wo kein Objekt ist.</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>The channels of the widest layers. The papers use 1024; fewer train sooner.</source>
        <translation>Die Kanäle der breitesten Schichten. Die Paper verwenden 1024; weniger trainieren schneller.</translation>
    </message>
    <message>
        <source>Confidence</source>
        <translation>Konfidenz</translation>
    </message>
    <message>
        <source>One line falls as real objects are trusted, the other as the rest is ignored. Either may rise at first.</source>
        <translation>Eine Kurve fällt, wenn das Modell echten Objekten traut, die andere, wenn es den Rest ignoriert. Beide können anfangs steigen.</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>Mittelpunkt</translation>
    </message>
    <message>
        <source>How far box centres are from the labels&apos;. It falls as boxes land on their objects.</source>
        <translation>Der Abstand der Boxmitten von denen der Labels. Er sinkt, je besser die Boxen ihre Objekte treffen.</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>The error in width and height. If it stays high, look for loosely drawn labels.</source>
        <translation>Der Fehler in Breite und Höhe. Bleibt er hoch, suchen Sie nach ungenau gezeichneten Labels.</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>Objekt</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>Hintergrund</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>Box</translation>
    </message>
    <message>
        <source>How badly boxes overlap their labels. If it stays high, look for loosely drawn labels.</source>
        <translation>Wie schlecht sich Boxen mit ihren Labels decken. Bleibt der Wert hoch, suchen Sie nach ungenau gezeichneten Labels.</translation>
    </message>
    <message>
        <source>No object</source>
        <translation>Kein Objekt</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Klasse</translation>
    </message>
    <message>
        <source>The error in naming objects. If it stays high, classes look alike or some labels are wrong.</source>
        <translation>Der Fehler beim Benennen der Objekte. Bleibt er hoch, ähneln sich Klassen oder manche Labels sind falsch.</translation>
    </message>
</context>
<context>
    <name>Plan</name>
    <message>
        <source>Start from</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>%1, to be downloaded</source>
        <translation>%1, wird erst heruntergeladen</translation>
    </message>
    <message numerus="yes">
        <source>%Ln box(es) under %1 pixels</source>
        <translation>
            <numerusform>%Ln Box unter %1 Pixeln</numerusform>
            <numerusform>%Ln Boxen unter %1 Pixeln</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln box(es) too large for a tile</source>
        <translation>
            <numerusform>%Ln Box zu groß für eine Kachel</numerusform>
            <numerusform>%Ln Boxen zu groß für eine Kachel</numerusform>
        </translation>
    </message>
    <message>
        <source>Hard to learn</source>
        <translation>Schwer lernbar</translation>
    </message>
    <message>
        <source>Every val image is a copy of a training image, so there will be no scores</source>
        <translation>Jedes val-Bild ist die Kopie eines Trainingsbilds, daher gibt es keine Bewertung</translation>
    </message>
    <message>
        <source>At full resolution</source>
        <translation>In voller Auflösung</translation>
    </message>
    <message>
        <source>No val image has boxes, so there will be no scores</source>
        <translation>Kein val-Bild hat Boxen, daher wird es keine Metriken geben</translation>
    </message>
    <message numerus="yes">
        <source>%1; left out %Ln image(s) seen in training</source>
        <translation>
            <numerusform>%1; %Ln im Training gesehenes Bild ausgelassen</numerusform>
            <numerusform>%1; %Ln im Training gesehene Bilder ausgelassen</numerusform>
        </translation>
    </message>
    <message>
        <source>About %1 GB</source>
        <translation>Etwa %1 GB</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>%1 at %2×%3</source>
        <translation>%1 mit %2×%3</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>Kacheln</translation>
    </message>
    <message>
        <source>Pixel values</source>
        <translation>Pixelwerte</translation>
    </message>
    <message>
        <source>Batch</source>
        <translation>Batch</translation>
    </message>
    <message>
        <source>Learning rate</source>
        <translation>Lernrate</translation>
    </message>
    <message>
        <source>Training set</source>
        <translation>Training</translation>
    </message>
    <message>
        <source>Validation</source>
        <translation>Validierung</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>Gerät</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Speicher</translation>
    </message>
    <message>
        <source>%1 (auto): %2</source>
        <translation>%1 (auto): %2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>Planning</name>
    <message>
        <source>There is nothing to train on: no image is labelled and marked done.</source>
        <translation>Es gibt nichts zu trainieren: Kein Bild ist gelabelt und als fertig markiert.</translation>
    </message>
    <message>
        <source>There is nothing to train on: no done image is in the train split.</source>
        <translation>Es gibt nichts zu trainieren: Im Split train ist kein fertiges Bild.</translation>
    </message>
    <message>
        <source>There is nothing to train on: the done images of the train split have no boxes.</source>
        <translation>Es gibt nichts zu trainieren: Die fertigen Bilder im Split train haben keine Boxen.</translation>
    </message>
    <message>
        <source>There is nothing to train on: every box of the train split is marked as a crowd or as difficult.</source>
        <translation>Es gibt nichts zu trainieren: Jede Box in train ist als Menge oder als schwierig markiert.</translation>
    </message>
    <message>
        <source>%1 has a fixed grid, so it cannot work in tiles.</source>
        <translation>%1 hat ein festes Raster und kann daher nicht mit Kacheln arbeiten.</translation>
    </message>
    <message>
        <source>%1 cannot start from a %2 model.</source>
        <translation>%1 kann nicht von einem %2-Modell ausgehen.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must stay %2, as in the model to start from.</source>
        <translation>„%1“ muss wie im Ausgangsmodell %2 bleiben.</translation>
    </message>
    <message>
        <source>There is nothing to train on: every box is too large for a tile. Use larger tiles, or none.</source>
        <translation>Es gibt nichts zu trainieren: Jede Box ist zu groß für eine Kachel. Verwenden Sie größere Kacheln oder keine.</translation>
    </message>
</context>
<context>
    <name>PreLabeller</name>
    <message>
        <source>The model is looking</source>
        <translation>Das Modell sucht</translation>
    </message>
</context>
<context>
    <name>Predicting</name>
    <message>
        <source>Detecting</source>
        <translation>Erkennung läuft</translation>
    </message>
    <message numerus="yes">
        <source>Left out %Ln image(s) that the imported predictions do not cover.</source>
        <translation>
            <numerusform>%Ln Bild ausgelassen, das die importierten Vorhersagen nicht abdecken.</numerusform>
            <numerusform>%Ln Bilder ausgelassen, die die importierten Vorhersagen nicht abdecken.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out %Ln image(s) that the model trained on, or copies of them.</source>
        <translation>
            <numerusform>%Ln Bild ausgelassen, mit dem oder mit dessen Kopie das Modell trainiert wurde.</numerusform>
            <numerusform>%Ln Bilder ausgelassen, mit denen oder mit deren Kopien das Modell trainiert wurde.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out %Ln image(s) that cannot be read.</source>
        <translation>
            <numerusform>%Ln Bild ausgelassen, das nicht lesbar ist.</numerusform>
            <numerusform>%Ln Bilder ausgelassen, die nicht lesbar sind.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing in the %1 split could be judged, because none of its images can be read. %2</source>
        <translation>Im Split %1 ließ sich nichts beurteilen, weil keines seiner Bilder lesbar ist. %2</translation>
    </message>
    <message>
        <source>The %1 split has no done images to score.</source>
        <translation>Der Split %1 hat keine fertigen Bilder zum Bewerten.</translation>
    </message>
    <message>
        <source>The predictions of run %1 cover no image of the %2 split.</source>
        <translation>Die Vorhersagen von Lauf %1 decken kein Bild im Split %2 ab.</translation>
    </message>
    <message>
        <source>Run %1 trained on every image that is now in this split, or on a copy of it, so they cannot score it.</source>
        <translation>Lauf %1 wurde mit allen Bildern trainiert, die jetzt in diesem Split sind, oder mit Kopien davon. Sie eignen sich daher nicht zur Bewertung.</translation>
    </message>
</context>
<context>
    <name>Project</name>
    <message>
        <source>%1 already exists. Choose another name for the new project.</source>
        <translation>%1 existiert bereits. Wählen Sie einen anderen Namen für das neue Projekt.</translation>
    </message>
    <message>
        <source>Cannot create the folder %1.</source>
        <translation>Der Ordner %1 kann nicht angelegt werden.</translation>
    </message>
    <message>
        <source>There is no project at %1.</source>
        <translation>Unter %1 gibt es kein Projekt.</translation>
    </message>
    <message>
        <source>%1 is not a Boxwright project. A project is a folder that holds %2.</source>
        <translation>%1 ist kein Boxwright-Projekt. Ein Projekt ist ein Ordner, der %2 enthält.</translation>
    </message>
</context>
<context>
    <name>Report</name>
    <message>
        <source>Scored on %1, split %2: %3.</source>
        <translation>Bewertet am %1, Split %2: %3.</translation>
    </message>
    <message>
        <source>Counts are at confidence %1 and IoU %2.</source>
        <translation>Gezählt bei Konfidenz %1 und IoU %2.</translation>
    </message>
    <message>
        <source>Counts are at each class&apos;s own confidence, and IoU %1.</source>
        <translation>Gezählt bei der Konfidenz der jeweiligen Klasse und IoU %1.</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Metriken</translation>
    </message>
    <message>
        <source>Counts</source>
        <translation>Zählung</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>Klassen</translation>
    </message>
    <message>
        <source>Error types</source>
        <translation>Fehlertypen</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>dAP50</source>
        <translation>dAP50</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>Recall by size</source>
        <translation>Recall nach Größe</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Recall</source>
        <translation>Recall</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>Übersehen</translation>
    </message>
    <message>
        <source>By confidence</source>
        <translation>Nach Konfidenz</translation>
    </message>
    <message>
        <source>Confidence</source>
        <translation>Konfidenz</translation>
    </message>
    <message>
        <source>Precision against recall</source>
        <translation>Präzision über Recall</translation>
    </message>
    <message>
        <source>Confusion matrix</source>
        <translation>Konfusionsmatrix</translation>
    </message>
    <message>
        <source>Costliest errors</source>
        <translation>Schwerste Fehler</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>Kennzahl</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Boxes</source>
        <translation>Boxen</translation>
    </message>
    <message>
        <source>Hits</source>
        <translation>Treffer</translation>
    </message>
    <message>
        <source>False alarms</source>
        <translation>Fehlalarme</translation>
    </message>
    <message>
        <source>Misses</source>
        <translation>Übersehen</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>Präzision</translation>
    </message>
    <message>
        <source>F1</source>
        <translation>F1</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>Bilder</translation>
    </message>
    <message>
        <source>Solid boxes are labels, dashed ones predictions.</source>
        <translation>Durchgezogene Boxen sind Labels, gestrichelte sind Vorhersagen.</translation>
    </message>
    <message>
        <source>%1 was not written: a report&apos;s name must end in .html.</source>
        <translation>%1 wurde nicht geschrieben: Der Name eines Berichts muss auf .html enden.</translation>
    </message>
</context>
<context>
    <name>Rescan</name>
    <message numerus="yes">
        <source>%Ln image(s) in other folders of a labelled data set, this one first, were left out. Import a folder to add it.</source>
        <translation>
            <numerusform>%Ln Bild in einem anderen Ordner eines gelabelten Datensatzes wurde ausgelassen. Importieren Sie den Ordner, um es hinzuzufügen.</numerusform>
            <numerusform>%Ln Bilder in anderen Ordnern eines gelabelten Datensatzes wurden ausgelassen, dieses als erstes. Importieren Sie einen Ordner, um ihn hinzuzufügen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Looking for files</source>
        <translation>Dateien werden gesucht</translation>
    </message>
    <message>
        <source>The file is missing. Its labels are kept.</source>
        <translation>Die Datei fehlt. Ihre Labels bleiben erhalten.</translation>
    </message>
    <message>
        <source>The file has changed since it was added. Its labels are kept.</source>
        <translation>Die Datei wurde seit dem Hinzufügen geändert. Ihre Labels bleiben erhalten.</translation>
    </message>
    <message numerus="yes">
        <source>Added %Ln image(s).</source>
        <translation>
            <numerusform>%Ln Bild hinzugefügt.</numerusform>
            <numerusform>%Ln Bilder hinzugefügt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Found %Ln moved file(s).</source>
        <translation>
            <numerusform>%Ln verschobene Datei gefunden.</numerusform>
            <numerusform>%Ln verschobene Dateien gefunden.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Could not find %Ln file(s).</source>
        <translation>
            <numerusform>%Ln Datei nicht gefunden.</numerusform>
            <numerusform>%Ln Dateien nicht gefunden.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Flagged %Ln changed file(s).</source>
        <translation>
            <numerusform>%Ln geänderte Datei markiert.</numerusform>
            <numerusform>%Ln geänderte Dateien markiert.</numerusform>
        </translation>
    </message>
    <message>
        <source>No file is new, missing or changed.</source>
        <translation>Keine neuen, fehlenden oder geänderten Dateien.</translation>
    </message>
    <message>
        <source>%1 is not a folder.</source>
        <translation>%1 ist kein Ordner.</translation>
    </message>
</context>
<context>
    <name>Review</name>
    <message>
        <source>%1 (crowd)</source>
        <translation>%1 (Crowd)</translation>
    </message>
    <message>
        <source>False: %1</source>
        <translation>Fehlalarm: %1</translation>
    </message>
    <message>
        <source>Missed: %1</source>
        <translation>Übersehen: %1</translation>
    </message>
    <message>
        <source>Label: %1</source>
        <translation>Label: %1</translation>
    </message>
    <message>
        <source>Model: %1</source>
        <translation>Modell: %1</translation>
    </message>
    <message>
        <source>This image&apos;s labels have changed. Wait for the new scores.</source>
        <translation>Die Labels dieses Bildes wurden geändert. Warten Sie auf die neue Bewertung.</translation>
    </message>
</context>
<context>
    <name>ReviewWording</name>
    <message>
        <source>Class</source>
        <translation>Klasse</translation>
    </message>
    <message>
        <source>The box fits a label of another class.</source>
        <translation>Die Box passt zu einem Label einer anderen Klasse.</translation>
    </message>
    <message>
        <source>Localization</source>
        <translation>Position</translation>
    </message>
    <message>
        <source>The class is right, but the box overlaps its label too little.</source>
        <translation>Die Klasse stimmt, aber die Box überlappt ihr Label zu wenig.</translation>
    </message>
    <message>
        <source>Both</source>
        <translation>Beides</translation>
    </message>
    <message>
        <source>The box lies poorly on a label of another class.</source>
        <translation>Die Box liegt ungenau auf einem Label einer anderen Klasse.</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplikat</translation>
    </message>
    <message>
        <source>A surer prediction has already taken this label.</source>
        <translation>Eine sicherere Vorhersage hat dieses Label bereits belegt.</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>Hintergrund</translation>
    </message>
    <message>
        <source>There is no label here.</source>
        <translation>Hier ist kein Label.</translation>
    </message>
    <message>
        <source>Miss</source>
        <translation>Übersehen</translation>
    </message>
    <message>
        <source>Nothing was predicted for this label.</source>
        <translation>Für dieses Label wurde nichts vorhergesagt.</translation>
    </message>
    <message>
        <source>Missing label</source>
        <translation>Fehlendes Label</translation>
    </message>
    <message>
        <source>The model sees an object here that has no label.</source>
        <translation>Das Modell sieht hier ein Objekt, das kein Label hat.</translation>
    </message>
    <message>
        <source>Wrong class</source>
        <translation>Falsche Klasse</translation>
    </message>
    <message>
        <source>The model takes this label for another class.</source>
        <translation>Das Modell hält dieses Label für eine andere Klasse.</translation>
    </message>
    <message>
        <source>Badly placed</source>
        <translation>Schlecht platziert</translation>
    </message>
    <message>
        <source>The model puts this label&apos;s box elsewhere.</source>
        <translation>Das Modell setzt die Box dieses Labels an eine andere Stelle.</translation>
    </message>
    <message>
        <source>Spurious label</source>
        <translation>Überflüssiges Label</translation>
    </message>
    <message>
        <source>The model sees nothing under this label.</source>
        <translation>Das Modell sieht unter diesem Label nichts.</translation>
    </message>
    <message>
        <source>Duplicate label</source>
        <translation>Doppeltes Label</translation>
    </message>
    <message>
        <source>Another label covers the same object.</source>
        <translation>Ein anderes Label deckt dasselbe Objekt ab.</translation>
    </message>
    <message>
        <source>With objects, flagged</source>
        <translation>Mit Objekten, Alarm</translation>
    </message>
    <message>
        <source>The image has objects, and the model found something.</source>
        <translation>Das Bild enthält Objekte, und das Modell hat etwas gefunden.</translation>
    </message>
    <message>
        <source>With objects, passed</source>
        <translation>Mit Objekten, kein Alarm</translation>
    </message>
    <message>
        <source>The image has objects, but the model found nothing.</source>
        <translation>Das Bild enthält Objekte, aber das Modell hat nichts gefunden.</translation>
    </message>
    <message>
        <source>Empty, alarm</source>
        <translation>Leer, Alarm</translation>
    </message>
    <message>
        <source>The image is empty, but the model found something.</source>
        <translation>Das Bild ist leer, aber das Modell hat etwas gefunden.</translation>
    </message>
    <message>
        <source>Empty, passed</source>
        <translation>Leer, kein Alarm</translation>
    </message>
    <message>
        <source>The image is empty, and the model found nothing.</source>
        <translation>Das Bild ist leer, und das Modell hat nichts gefunden.</translation>
    </message>
    <message>
        <source>Small</source>
        <translation>Klein</translation>
    </message>
    <message>
        <source>Under 32×32 pixels in area.</source>
        <translation>Fläche unter 32×32 Pixeln.</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>From 32×32 to under 96×96 pixels in area.</source>
        <translation>Fläche von 32×32 bis unter 96×96 Pixel.</translation>
    </message>
    <message>
        <source>Large</source>
        <translation>Groß</translation>
    </message>
    <message>
        <source>96×96 pixels in area or more.</source>
        <translation>Fläche ab 96×96 Pixeln.</translation>
    </message>
    <message>
        <source>left</source>
        <translation>links</translation>
    </message>
    <message>
        <source>top</source>
        <translation>oben</translation>
    </message>
    <message>
        <source>right</source>
        <translation>rechts</translation>
    </message>
    <message>
        <source>bottom</source>
        <translation>unten</translation>
    </message>
    <message>
        <source>confidence</source>
        <translation>Konfidenz</translation>
    </message>
    <message>
        <source>class</source>
        <translation>Klasse</translation>
    </message>
    <message>
        <source>Run %1 · %2</source>
        <translation>Lauf %1 · %2</translation>
    </message>
</context>
<context>
    <name>Rounds</name>
    <message>
        <source>Learning, round %1</source>
        <translation>Lernt, Runde %1</translation>
    </message>
</context>
<context>
    <name>RunList</name>
    <message>
        <source>%1 has no run %2.</source>
        <translation>%1 hat keinen Lauf %2.</translation>
    </message>
    <message>
        <source>Run %1 is already training.</source>
        <translation>Lauf %1 trainiert bereits.</translation>
    </message>
</context>
<context>
    <name>Runs</name>
    <message>
        <source>This project has no trained model yet. Train one first.</source>
        <translation>Dieses Projekt hat noch kein trainiertes Modell. Trainieren Sie zuerst eines.</translation>
    </message>
    <message>
        <source>Run %1 holds imported predictions, and no model.</source>
        <translation>Lauf %1 enthält importierte Vorhersagen und kein Modell.</translation>
    </message>
    <message>
        <source>Run %1 has no model: %2 does not exist.</source>
        <translation>Lauf %1 hat kein Modell: %2 existiert nicht.</translation>
    </message>
</context>
<context>
    <name>Sample</name>
    <message>
        <source>%1 is not empty. Choose a new folder for the sample project.</source>
        <translation>%1 ist nicht leer. Wählen Sie einen neuen Ordner für das Beispielprojekt.</translation>
    </message>
    <message>
        <source>Drawing scenes</source>
        <translation>Szenen werden gezeichnet</translation>
    </message>
</context>
<context>
    <name>SaveDetections</name>
    <message>
        <source>%1 already exists. Remove it, or save into another folder.</source>
        <translation>%1 existiert bereits. Entfernen Sie es oder speichern Sie in einem anderen Ordner.</translation>
    </message>
    <message>
        <source>Saving results</source>
        <translation>Ergebnisse werden gespeichert</translation>
    </message>
</context>
<context>
    <name>Schema</name>
    <message>
        <source>%1 is not part of a Boxwright project.</source>
        <translation>%1 gehört zu keinem Boxwright-Projekt.</translation>
    </message>
    <message>
        <source>%1 is older than any released version of Boxwright.</source>
        <translation>%1 ist älter als jede veröffentlichte Version von Boxwright.</translation>
    </message>
    <message>
        <source>%1 was made by a newer version of Boxwright. Update to open it.</source>
        <translation>%1 stammt aus einer neueren Version von Boxwright. Aktualisieren Sie Boxwright, um es zu öffnen.</translation>
    </message>
    <message>
        <source>%1 is open in another program, in a mode that is unsafe over a network. Close it there first.</source>
        <translation>%1 ist in einem anderen Programm in einem Modus geöffnet, der über ein Netzwerk unsicher ist. Schließen Sie die Datei zuerst dort.</translation>
    </message>
    <message>
        <source>Cannot create %1: %2.</source>
        <translation>%1 kann nicht angelegt werden: %2.</translation>
    </message>
</context>
<context>
    <name>SegmenterFile</name>
    <message>
        <source>%1 You can get its model.safetensors (%2 MB) on another computer, and save that as %3.</source>
        <translation>%1 Sie können die Datei model.safetensors (%2 MB) auf einem anderen Computer laden und als %3 speichern.</translation>
    </message>
</context>
<context>
    <name>Segmenting</name>
    <message>
        <source>The point %1 is outside %2, which is %3 pixels.</source>
        <translation>Der Punkt %1 liegt außerhalb von %2, das %3 Pixel misst.</translation>
    </message>
    <message>
        <source>Learning how the boxes are drawn</source>
        <translation>Lerne, wie die Boxen gezeichnet werden</translation>
    </message>
    <message>
        <source>Trying where tightening helps</source>
        <translation>Prüfe, wo das Anpassen hilft</translation>
    </message>
    <message>
        <source>Tightening</source>
        <translation>Boxen werden angepasst</translation>
    </message>
</context>
<context>
    <name>Selection</name>
    <message>
        <source>Hit</source>
        <translation>Treffer</translation>
    </message>
    <message>
        <source>The prediction matches its label.</source>
        <translation>Die Vorhersage passt zu ihrem Label.</translation>
    </message>
    <message>
        <source>Errors, costliest first</source>
        <translation>Fehler, schwerste zuerst</translation>
    </message>
    <message>
        <source>Likely label mistakes</source>
        <translation>Mögliche Labelfehler</translation>
    </message>
    <message>
        <source>Judged: the model is wrong</source>
        <translation>Beurteilt: Modell irrt</translation>
    </message>
    <message>
        <source>Hits</source>
        <translation>Treffer</translation>
    </message>
    <message>
        <source>False alarms</source>
        <translation>Fehlalarme</translation>
    </message>
    <message>
        <source>Misses</source>
        <translation>Übersehen</translation>
    </message>
    <message>
        <source>Error type: %1</source>
        <translation>Fehlertyp: %1</translation>
    </message>
    <message>
        <source>Misses of size: %1</source>
        <translation>Übersehen, Größe: %1</translation>
    </message>
    <message>
        <source>Images: %1</source>
        <translation>Bilder: %1</translation>
    </message>
    <message>
        <source>Predicted %1, no label</source>
        <translation>Vorhersage %1, kein Label</translation>
    </message>
    <message>
        <source>Labelled %1, not found</source>
        <translation>Label %1, nicht gefunden</translation>
    </message>
    <message>
        <source>Labelled %1, predicted %2</source>
        <translation>Label %1, Vorhersage %2</translation>
    </message>
    <message>
        <source>Class: %1</source>
        <translation>Klasse: %1</translation>
    </message>
    <message>
        <source>Errors of class: %1</source>
        <translation>Fehler der Klasse: %1</translation>
    </message>
    <message>
        <source>All errors</source>
        <translation>Alle Fehler</translation>
    </message>
</context>
<context>
    <name>SizeBand</name>
    <message>
        <source>%1 px or more</source>
        <translation>Ab %1 px</translation>
    </message>
    <message>
        <source>Under %1 px</source>
        <translation>Unter %1 px</translation>
    </message>
    <message>
        <source>%1 to %2 px</source>
        <translation>%1 bis %2 px</translation>
    </message>
</context>
<context>
    <name>Spot</name>
    <message>
        <source>%1, IoU %2</source>
        <translation>%1, IoU %2</translation>
    </message>
    <message>
        <source>%1 on %2, IoU %3</source>
        <comment>a prediction on a label</comment>
        <translation>%1 auf %2, IoU %3</translation>
    </message>
</context>
<context>
    <name>Start</name>
    <message>
        <source>Training cannot start from %1, because an ONNX model can only detect.</source>
        <translation>Das Training kann nicht von %1 ausgehen, weil ein ONNX-Modell nur erkennen kann.</translation>
    </message>
    <message>
        <source>Run %1</source>
        <translation>Lauf %1</translation>
    </message>
    <message>
        <source>Scratch</source>
        <translation>Bei null</translation>
    </message>
    <message>
        <source>Built-in weights</source>
        <translation>Eingebaute Gewichte</translation>
    </message>
    <message>
        <source>ResNet-18, ImageNet</source>
        <translation>ResNet-18, ImageNet</translation>
    </message>
</context>
<context>
    <name>Storage</name>
    <message>
        <source>Cannot write to %1: there is not enough space on its disk.</source>
        <translation>In %1 kann nicht geschrieben werden: Auf dem Datenträger ist nicht genug Speicherplatz.</translation>
    </message>
    <message>
        <source>Cannot write to %1: it is read-only.</source>
        <translation>In %1 kann nicht geschrieben werden: Es ist schreibgeschützt.</translation>
    </message>
    <message>
        <source>Cannot write to %1: %2. Its disk has %3 of free space, but your quota may be used up.</source>
        <translation>In %1 kann nicht geschrieben werden: %2. Auf dem Datenträger sind %3 frei, aber Ihr Kontingent ist vielleicht aufgebraucht.</translation>
    </message>
    <message>
        <source>the write failed</source>
        <translation>Das Schreiben ist fehlgeschlagen</translation>
    </message>
</context>
<context>
    <name>Survey</name>
    <message>
        <source>Reading image files</source>
        <translation>Bilddateien werden gelesen</translation>
    </message>
    <message>
        <source>Comparing pictures</source>
        <translation>Bilder werden verglichen</translation>
    </message>
</context>
<context>
    <name>Tables</name>
    <message>
        <source>Mean recall, best %1</source>
        <translation>Mittl. Recall, beste %1</translation>
    </message>
    <message>
        <source>mAP</source>
        <translation>mAP</translation>
    </message>
    <message>
        <source>mAP50</source>
        <translation>mAP50</translation>
    </message>
    <message>
        <source>mAP75</source>
        <translation>mAP75</translation>
    </message>
    <message>
        <source>mAP, small</source>
        <translation>mAP, klein</translation>
    </message>
    <message>
        <source>mAP, medium</source>
        <translation>mAP, mittel</translation>
    </message>
    <message>
        <source>mAP, large</source>
        <translation>mAP, groß</translation>
    </message>
    <message>
        <source>Mean recall, small</source>
        <translation>Mittl. Recall, klein</translation>
    </message>
    <message>
        <source>Mean recall, medium</source>
        <translation>Mittl. Recall, mittel</translation>
    </message>
    <message>
        <source>Mean recall, large</source>
        <translation>Mittl. Recall, groß</translation>
    </message>
    <message>
        <source>VOC mAP, 11 points</source>
        <translation>VOC-mAP, 11 Punkte</translation>
    </message>
    <message>
        <source>VOC mAP, all points</source>
        <translation>VOC-mAP, alle Punkte</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Klasse</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>Labels</translation>
    </message>
    <message>
        <source>AP</source>
        <translation>AP</translation>
    </message>
    <message>
        <source>AP50</source>
        <translation>AP50</translation>
    </message>
    <message>
        <source>VOC AP</source>
        <translation>VOC-AP</translation>
    </message>
    <message>
        <source>Conf.</source>
        <translation>Konf.</translation>
    </message>
    <message>
        <source>Hits</source>
        <translation>Treffer</translation>
    </message>
    <message>
        <source>False</source>
        <translation>Fehlal.</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>Überseh.</translation>
    </message>
    <message>
        <source>Prec.</source>
        <translation>Präz.</translation>
    </message>
    <message>
        <source>Recall</source>
        <translation>Recall</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Lauf</translation>
    </message>
    <message>
        <source>ms/image</source>
        <translation>ms/Bild</translation>
    </message>
</context>
<context>
    <name>Threshold</name>
    <message>
        <source>No threshold gives a precision of %1. The best is %2.</source>
        <translation>Keine Schwelle erreicht eine Präzision von %1. Der beste Wert ist %2.</translation>
    </message>
    <message>
        <source>No threshold gives a recall of %1. The best is %2.</source>
        <translation>Keine Schwelle erreicht einen Recall von %1. Der beste Wert ist %2.</translation>
    </message>
    <message>
        <source>The model finds nothing at any threshold.</source>
        <translation>Das Modell findet bei keiner Schwelle etwas.</translation>
    </message>
    <message>
        <source>No threshold meets the goal for %1, so the overall one applies.</source>
        <translation>Für %1 erreicht keine Schwelle das Ziel, daher gilt die allgemeine.</translation>
    </message>
</context>
<context>
    <name>Train</name>
    <message>
        <source>Run %1 holds imported predictions, so it cannot train.</source>
        <translation>Lauf %1 enthält importierte Vorhersagen und lässt sich daher nicht trainieren.</translation>
    </message>
    <message>
        <source>Run %1 learns in rounds while you label, so it cannot be resumed. A new run can start from its model.</source>
        <translation>Lauf %1 lernt in Runden, während Sie labeln, und lässt sich daher nicht fortsetzen. Ein neuer Lauf kann von seinem Modell ausgehen.</translation>
    </message>
    <message>
        <source>Run %1 is a model that was trained elsewhere, so it cannot be resumed.</source>
        <translation>Lauf %1 ist ein anderswo trainiertes Modell und lässt sich daher nicht fortsetzen.</translation>
    </message>
    <message>
        <source>The options and labels of run %1 were lost, so it cannot be resumed. A new run can start from its model.</source>
        <translation>Die Optionen und Labels von Lauf %1 sind verloren, daher lässt er sich nicht fortsetzen. Ein neuer Lauf kann von seinem Modell ausgehen.</translation>
    </message>
    <message>
        <source>Run %1 cannot go on: its checkpoint %2 does not exist. A new run can start from its model.</source>
        <translation>Lauf %1 lässt sich nicht fortsetzen: Sein Checkpoint %2 existiert nicht. Ein neuer Lauf kann von seinem Modell ausgehen.</translation>
    </message>
    <message>
        <source>Run %1 has already trained for %2 epochs in %3. To extend it, give a larger total of epochs or minutes.</source>
        <translation>Lauf %1 hat bereits %2 Epochen in %3 trainiert. Geben Sie zum Verlängern eine größere Gesamtzahl an Epochen oder Minuten an.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln round(s)</source>
        <translation>
            <numerusform>%Ln Runde</numerusform>
            <numerusform>%Ln Runden</numerusform>
        </translation>
    </message>
    <message>
        <source>recovered</source>
        <translation>wiedergefunden</translation>
    </message>
    <message>
        <source>imported</source>
        <translation>importiert</translation>
    </message>
    <message>
        <source>added</source>
        <translation>hinzugefügt</translation>
    </message>
    <message>
        <source>%1, run.sqlite damaged</source>
        <translation>%1, run.sqlite beschädigt</translation>
    </message>
    <message>
        <source>Reading image files…</source>
        <translation>Bilddateien werden gelesen…</translation>
    </message>
    <message>
        <source>Downloading the pretrained weights…</source>
        <translation>Vortrainierte Gewichte werden heruntergeladen…</translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation>Wird gestartet…</translation>
    </message>
    <message>
        <source>Scoring…</source>
        <translation>Wird bewertet…</translation>
    </message>
    <message>
        <source>Paused at epoch %1</source>
        <translation>Pausiert bei Epoche %1</translation>
    </message>
    <message>
        <source>Epoch %1 · loss %2 · mAP50 %3 · %4 images/s · %5 left</source>
        <translation>Epoche %1 · Verlust %2 · mAP50 %3 · %4 Bilder/s · noch %5</translation>
    </message>
    <message>
        <source>Run %1 finished after %2 epochs in %3: val mAP %4, mAP50 %5.</source>
        <translation>Lauf %1 nach %2 Epochen in %3 beendet: val-mAP %4, mAP50 %5.</translation>
    </message>
    <message>
        <source>Run %1 stopped after %2 epochs in %3: val mAP %4, mAP50 %5.</source>
        <translation>Lauf %1 nach %2 Epochen in %3 gestoppt: val-mAP %4, mAP50 %5.</translation>
    </message>
    <message>
        <source>Run %1 stays the current model: it is pinned, or the new run did not score better on today&apos;s labels.</source>
        <translation>Lauf %1 bleibt das aktuelle Modell: Er ist angeheftet, oder der neue Lauf war auf den heutigen Labels nicht besser.</translation>
    </message>
    <message>
        <source>Run %1:</source>
        <translation>Lauf %1:</translation>
    </message>
    <message>
        <source>%1 So it starts from scratch.</source>
        <translation>%1 Daher beginnt das Training bei null.</translation>
    </message>
</context>
<context>
    <name>TrainingLoop</name>
    <message>
        <source>Memory ran out, so the batch is now %1.</source>
        <translation>Der Speicher reichte nicht, daher beträgt die Batchgröße jetzt %1.</translation>
    </message>
    <message>
        <source>The loss keeps turning infinite or undefined. Try a lower learning rate.</source>
        <translation>Der Verlust wird immer wieder unendlich oder undefiniert. Versuchen Sie eine niedrigere Lernrate.</translation>
    </message>
    <message>
        <source>The loss became infinite or undefined, so training went back to epoch %1 and halved its learning rate.</source>
        <translation>Der Verlust wurde unendlich oder undefiniert. Das Training ist daher zu Epoche %1 zurückgekehrt und hat die Lernrate halbiert.</translation>
    </message>
    <message>
        <source>There was not enough memory to score the model at epoch %1.</source>
        <translation>Der Speicher reichte nicht, um das Modell bei Epoche %1 zu bewerten.</translation>
    </message>
</context>
<context>
    <name>Video</name>
    <message>
        <source>The video is cut short or damaged from frame %1 (%2) on.</source>
        <translation>Das Video ist ab Frame %1 (%2) unvollständig oder beschädigt.</translation>
    </message>
    <message numerus="yes">
        <source>The video is damaged at frame %1 (%2), and %Ln frame(s) had to be left out.</source>
        <translation>
            <numerusform>Das Video ist bei Frame %1 (%2) beschädigt, und %Ln Frame musste ausgelassen werden.</numerusform>
            <numerusform>Das Video ist bei Frame %1 (%2) beschädigt, und %Ln Frames mussten ausgelassen werden.</numerusform>
        </translation>
    </message>
    <message>
        <source>The video is damaged near frame %1 (%2). Frames there may be missing or look wrong.</source>
        <translation>Das Video ist nahe Frame %1 (%2) beschädigt. Dort können Frames fehlen oder falsch aussehen.</translation>
    </message>
    <message numerus="yes">
        <source>Damage in %Ln place(s). The first:</source>
        <translation>
            <numerusform>Schäden an %Ln Stelle. Die erste:</numerusform>
            <numerusform>Schäden an %Ln Stellen. Die erste:</numerusform>
        </translation>
    </message>
    <message>
        <source>Taking frames</source>
        <translation>Frames werden entnommen</translation>
    </message>
</context>
<context>
    <name>VideoDialog</name>
    <message>
        <source>Add video</source>
        <translation>Video hinzufügen</translation>
    </message>
    <message>
        <source> s</source>
        <translation> s</translation>
    </message>
    <message>
        <source>Every frame</source>
        <translation>Jeder Frame</translation>
    </message>
    <message>
        <source>A shorter time gives more images, which are more alike</source>
        <translation>Ein kürzerer Abstand ergibt mehr Bilder, die sich stärker ähneln</translation>
    </message>
    <message>
        <source>Skip frames in which nothing has changed</source>
        <translation>Frames ohne Änderung überspringen</translation>
    </message>
    <message>
        <source>Leaves out a frame that looks like the last one taken</source>
        <translation>Lässt ein Einzelbild aus, das wie das zuletzt übernommene aussieht</translation>
    </message>
    <message>
        <source>The frames are saved in the project&apos;s folder.</source>
        <translation>Die Frames werden im Projektordner gespeichert.</translation>
    </message>
    <message>
        <source>Time between frames</source>
        <translation>Zeit zwischen Frames</translation>
    </message>
</context>
<context>
    <name>Warnings</name>
    <message>
        <source>Nothing to validate on</source>
        <translation>Nichts zum Validieren</translation>
    </message>
    <message>
        <source>No done val image has boxes, so training cannot be scored. Go on labelling, or move some of these images to val.</source>
        <translation>Kein fertiges val-Bild hat Boxen, daher lässt sich das Training nicht bewerten. Labeln Sie weiter oder verschieben Sie einige dieser Bilder nach val.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln class(es) not in val</source>
        <translation>
            <numerusform>%Ln Klasse fehlt in val</numerusform>
            <numerusform>%Ln Klassen fehlen in val</numerusform>
        </translation>
    </message>
    <message>
        <source>No score will show how well the model finds %1. Move some of these images to val.</source>
        <translation>Keine Metrik wird zeigen, wie gut das Modell %1 findet. Verschieben Sie einige dieser Bilder nach val.</translation>
    </message>
    <message>
        <source>Missing files</source>
        <translation>Fehlende Dateien</translation>
    </message>
    <message>
        <source>Their labels are kept. If they have moved, use File › Relink moved images.</source>
        <translation>Ihre Labels bleiben erhalten. Falls sie verschoben wurden, wählen Sie Datei › Verschobene Bilder verknüpfen.</translation>
    </message>
    <message>
        <source>Changed files</source>
        <translation>Geänderte Dateien</translation>
    </message>
    <message>
        <source>These files are no longer the ones that were labelled. Check their boxes, then select them and choose Accept changed files.</source>
        <translation>Diese Dateien sind nicht mehr die, die gelabelt wurden. Prüfen Sie die Boxen, wählen Sie die Bilder aus und dann „Geänderte Dateien annehmen“.</translation>
    </message>
    <message>
        <source>Identical across splits</source>
        <translation>Identisch in mehreren Splits</translation>
    </message>
    <message>
        <source>Copies of training images are left out of the scores. Move these into one split, or remove all but one.</source>
        <translation>Kopien von Trainingsbildern gehen nicht in die Bewertung ein. Verschieben Sie diese Bilder in einen Split, oder entfernen Sie alle bis auf eines.</translation>
    </message>
    <message>
        <source>Alike across splits</source>
        <translation>Ähnlich in mehreren Splits</translation>
    </message>
    <message>
        <source>Each names the image that it is like. Copies of training images are left out of the scores, but near-identical pictures still flatter them. Move these into one split.</source>
        <translation>Bei jedem steht, welchem Bild es ähnelt. Kopien von Trainingsbildern gehen nicht in die Bewertung ein, fast gleiche Bilder schönen sie aber weiterhin. Verschieben Sie diese Bilder in einen Split.</translation>
    </message>
    <message>
        <source>Duplicate boxes</source>
        <translation>Doppelte Boxen</translation>
    </message>
    <message>
        <source>Two boxes lie almost exactly on one another. Delete one.</source>
        <translation>Zwei Boxen liegen fast genau übereinander. Löschen Sie eine.</translation>
    </message>
    <message>
        <source>Boxes too small</source>
        <translation>Zu kleine Boxen</translation>
    </message>
    <message>
        <source>At an input of %1×%2, a box here is under %3 pixels wide or high. Train at a larger size or in tiles, or delete it if it is a slip.</source>
        <translation>Bei einer Eingabe von %1×%2 ist hier eine Box weniger als %3 Pixel breit oder hoch. Trainieren Sie mit größerer Eingabe oder mit Kacheln, oder löschen Sie die Box, falls sie ein Versehen ist.</translation>
    </message>
    <message>
        <source>Identical images</source>
        <translation>Identische Bilder</translation>
    </message>
    <message>
        <source>These files have the same content. One of each is enough.</source>
        <translation>Diese Dateien haben denselben Inhalt. Je eine genügt.</translation>
    </message>
    <message>
        <source>Near-identical images</source>
        <translation>Fast identische Bilder</translation>
    </message>
    <message>
        <source>These look almost the same, so each may teach little more than the one before.</source>
        <translation>Diese Bilder sehen fast gleich aus, sodass das Modell aus jedem weiteren wohl wenig lernt.</translation>
    </message>
    <message>
        <source>In progress</source>
        <translation>In Arbeit</translation>
    </message>
    <message>
        <source>These will not train until they are marked done.</source>
        <translation>Diese Bilder gehen erst ins Training ein, wenn sie als fertig markiert sind.</translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message>
        <source>The file does not exist.</source>
        <translation>Die Datei existiert nicht.</translation>
    </message>
    <message>
        <source>Cannot read the file: %1.</source>
        <translation>Die Datei kann nicht gelesen werden: %1.</translation>
    </message>
    <message>
        <source>Cannot write the file: %1.</source>
        <translation>Die Datei kann nicht geschrieben werden: %1.</translation>
    </message>
    <message>
        <source>The image has more than %1 megapixels.</source>
        <translation>Das Bild hat mehr als %1 Megapixel.</translation>
    </message>
    <message>
        <source>The image is now %1, but was labelled at %2.</source>
        <translation>Das Bild misst jetzt %1, wurde aber bei %2 gelabelt.</translation>
    </message>
    <message>
        <source>The file is damaged, or is not a video that FFmpeg can read.</source>
        <translation>Die Datei ist beschädigt oder kein Video, das FFmpeg lesen kann.</translation>
    </message>
    <message>
        <source>This folder of images is gone or empty. Bring it back and resume the run, or remove its images from the project.</source>
        <translation>Dieser Bildordner fehlt oder ist leer. Stellen Sie ihn wieder her und setzen Sie den Lauf fort, oder entfernen Sie seine Bilder aus dem Projekt.</translation>
    </message>
    <message>
        <source>The file is damaged, or is not a safetensors file.</source>
        <translation>Die Datei ist beschädigt oder keine Safetensors-Datei.</translation>
    </message>
    <message>
        <source>The file holds weights, but is not a Boxwright model.</source>
        <translation>Die Datei enthält Gewichte, ist aber kein Boxwright-Modell.</translation>
    </message>
    <message>
        <source>The model file is cut short. Copy or download it again.</source>
        <translation>Die Modelldatei ist unvollständig. Kopieren Sie sie erneut, oder laden Sie sie neu herunter.</translation>
    </message>
    <message>
        <source>The model file has an unusable value (%1).</source>
        <translation>Die Modelldatei enthält einen unbrauchbaren Wert (%1).</translation>
    </message>
    <message>
        <source>The file has no training state to resume from.</source>
        <translation>Die Datei enthält keinen Trainingsstand zum Fortsetzen.</translation>
    </message>
    <message>
        <source>The file is damaged, or is not a model that Boxwright can use (%1).</source>
        <translation>Die Datei ist beschädigt oder kein Modell, das Boxwright verwenden kann (%1).</translation>
    </message>
    <message>
        <source>The file is neither a Boxwright model nor a ResNet-18.</source>
        <translation>Die Datei ist weder ein Boxwright-Modell noch ein ResNet-18.</translation>
    </message>
    <message>
        <source>The file does not hold the weights of SAM 2.1 tiny.</source>
        <translation>Die Datei enthält nicht die Gewichte von SAM 2.1 tiny.</translation>
    </message>
    <message>
        <source>A PyTorch file can run code when it is read, so Boxwright does not open one. Export it to ONNX, and use that file: %1</source>
        <translation>Eine PyTorch-Datei kann beim Lesen Code ausführen, daher öffnet Boxwright sie nicht. Exportieren Sie sie nach ONNX und verwenden Sie diese Datei: %1</translation>
    </message>
    <message>
        <source>The file is damaged, or is not an ONNX model.</source>
        <translation>Die Datei ist beschädigt oder kein ONNX-Modell.</translation>
    </message>
    <message>
        <source>ONNX Runtime cannot run the model: %1</source>
        <translation>ONNX Runtime kann das Modell nicht ausführen: %1</translation>
    </message>
    <message>
        <source>The model is no box detector in a layout that Boxwright knows (YOLOv5, YOLOv8, YOLO11 or end-to-end). It takes %1, and gives %2.</source>
        <translation>Das Modell ist kein Box-Detektor in einem Aufbau, den Boxwright kennt (YOLOv5, YOLOv8, YOLO11 oder End-to-End). Es nimmt %1 und liefert %2.</translation>
    </message>
    <message>
        <source>The model asks for &quot;%1&quot;, which lies outside its own folder.</source>
        <translation>Das Modell verlangt „%1“, was außerhalb seines eigenen Ordners liegt.</translation>
    </message>
    <message>
        <source>The model holds compiled code (%1), which Boxwright does not run.</source>
        <translation>Das Modell enthält kompilierten Code (%1), den Boxwright nicht ausführt.</translation>
    </message>
    <message>
        <source>The model is larger than the 2 GB that an ONNX file can hold.</source>
        <translation>Das Modell ist größer als die 2 GB, die eine ONNX-Datei fassen kann.</translation>
    </message>
    <message>
        <source>The model was made by a newer version of Boxwright. Update to use it.</source>
        <translation>Das Modell stammt aus einer neueren Version von Boxwright. Aktualisieren Sie Boxwright, um es zu verwenden.</translation>
    </message>
    <message>
        <source>The file is damaged, or is not a JPEG, PNG, WebP, BMP, TIFF, HEIC or AVIF image.</source>
        <translation>Die Datei ist beschädigt oder kein JPEG-, PNG-, WebP-, BMP-, TIFF-, HEIC- oder AVIF-Bild.</translation>
    </message>
    <message>
        <source>None of the training images can be read.</source>
        <translation>Keines der Trainingsbilder ist lesbar.</translation>
    </message>
    <message>
        <source>There is no model named &quot;%1&quot;. The models are: %2.</source>
        <translation>Es gibt kein Modell namens „%1“. Zur Wahl stehen: %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a setting of %2.</source>
        <translation>„%1“ ist keine Einstellung von %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be from %2 to %3.</source>
        <translation>„%1“ muss zwischen %2 und %3 liegen.</translation>
    </message>
    <message>
        <source>%1 has no built-in weights.</source>
        <translation>%1 hat keine eingebauten Gewichte.</translation>
    </message>
    <message>
        <source>%1 cannot use a pretrained backbone. Start it from scratch, or from a run of its own.</source>
        <translation>%1 kann kein vortrainiertes Backbone verwenden. Beginnen Sie bei null oder mit einem Lauf desselben Modells.</translation>
    </message>
    <message>
        <source>There is no device named &quot;%1&quot;. Use auto, cpu, cuda or cuda:N.</source>
        <translation>Es gibt kein Gerät namens „%1“. Verwenden Sie auto, cpu, cuda oder cuda:N.</translation>
    </message>
    <message>
        <source>Cannot use a GPU: this Boxwright was built without CUDA. Use the CPU, or the cuda environment on a machine with an NVIDIA GPU.</source>
        <translation>Keine GPU nutzbar: Dieses Boxwright wurde ohne CUDA gebaut. Verwenden Sie die CPU oder die Umgebung cuda auf einem Rechner mit NVIDIA-GPU.</translation>
    </message>
    <message>
        <source>Cannot use %1: no such GPU was found. Check the NVIDIA driver, or use the CPU.</source>
        <translation>%1 kann nicht verwendet werden: Diese GPU wurde nicht gefunden. Prüfen Sie den NVIDIA-Treiber oder verwenden Sie die CPU.</translation>
    </message>
    <message>
        <source>There is not enough memory. Try a smaller model, input size or batch.</source>
        <translation>Der Speicher reicht nicht. Verkleinern Sie Modell, Eingabegröße oder Batch.</translation>
    </message>
    <message>
        <source>Something unexpected went wrong: %1</source>
        <translation>Ein unerwarteter Fehler ist aufgetreten: %1</translation>
    </message>
    <message>
        <source>Something unexpected went wrong.</source>
        <translation>Ein unerwarteter Fehler ist aufgetreten.</translation>
    </message>
    <message>
        <source>CPU</source>
        <translation>CPU</translation>
    </message>
    <message>
        <source>because a GPU was found</source>
        <translation>da eine GPU gefunden wurde</translation>
    </message>
    <message>
        <source>because no CUDA GPU was found</source>
        <translation>da keine CUDA-GPU gefunden wurde</translation>
    </message>
    <message>
        <source>because the GPU cannot be used (%1)</source>
        <translation>weil die GPU nicht nutzbar ist (%1)</translation>
    </message>
    <message>
        <source>because this build has no CUDA</source>
        <translation>da dieser Build kein CUDA enthält</translation>
    </message>
    <message>
        <source>as requested</source>
        <translation>wie gewünscht</translation>
    </message>
    <message>
        <source>Unlabelled</source>
        <translation>Ungelabelt</translation>
    </message>
    <message>
        <source>In progress</source>
        <translation>In Arbeit</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>Gezeichnet</translation>
    </message>
    <message>
        <source>Imported</source>
        <translation>Importiert</translation>
    </message>
    <message>
        <source>From a model</source>
        <translation>Von einem Modell</translation>
    </message>
    <message>
        <source>no split yet</source>
        <translation>noch kein Split</translation>
    </message>
    <message>
        <source>running</source>
        <translation>läuft</translation>
    </message>
    <message>
        <source>finished</source>
        <translation>beendet</translation>
    </message>
    <message>
        <source>stopped</source>
        <translation>gestoppt</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>gescheitert</translation>
    </message>
    <message>
        <source>interrupted</source>
        <translation>unterbrochen</translation>
    </message>
    <message>
        <source>%1 with %2</source>
        <translation>%1 mit %2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln image(s)</source>
        <translation>
            <numerusform>%Ln Bild</numerusform>
            <numerusform>%Ln Bilder</numerusform>
        </translation>
    </message>
    <message>
        <source>The model&apos;s weights &quot;%1&quot; are missing or damaged, or have another shape or type.</source>
        <translation>Die Gewichte „%1“ des Modells fehlen, sind beschädigt oder haben eine andere Form oder einen anderen Typ.</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <comment>a device and the reason for it</comment>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <comment>a device and its precision</comment>
        <translation>%1 mit %2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln box(es)</source>
        <translation>
            <numerusform>%Ln Box</numerusform>
            <numerusform>%Ln Boxen</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>boxwright::AssistPanel</name>
    <message>
        <source>Suggest boxes</source>
        <translation>Boxen vorschlagen</translation>
    </message>
    <message>
        <source>Also on val and test</source>
        <translation>Auch für val und test</translation>
    </message>
    <message>
        <source>Tighten where it helps</source>
        <translation>Anpassen, wo es hilft</translation>
    </message>
    <message>
        <source>Accept (S)</source>
        <translation>Annehmen (S)</translation>
    </message>
    <message>
        <source>Learn as I label</source>
        <translation>Beim Labeln lernen</translation>
    </message>
    <message>
        <source>The current model proposes dashed boxes. They are no labels until you accept them (G)</source>
        <translation>Das aktuelle Modell schlägt gestrichelte Boxen vor. Zu Labels werden sie erst, wenn Sie sie annehmen (G)</translation>
    </message>
    <message>
        <source>A model scores too well on labels that it suggested itself</source>
        <translation>Bei Labels, die es selbst vorgeschlagen hat, schneidet ein Modell zu gut ab</translation>
    </message>
    <message>
        <source>How many suggestions</source>
        <translation>Anzahl der Vorschläge</translation>
    </message>
    <message>
        <source>In the middle, the suggestions need the fewest corrections on the val images</source>
        <translation>In der Mitte brauchen die Vorschläge auf den val-Bildern die wenigsten Korrekturen</translation>
    </message>
    <message>
        <source>Make labels of the suggestions on screen</source>
        <translation>Die angezeigten Vorschläge zu Labels machen</translation>
    </message>
    <message>
        <source>Train in short rounds in the background, on the images that are done so far</source>
        <translation>Im Hintergrund in kurzen Runden mit den bisher fertigen Bildern trainieren</translation>
    </message>
    <message>
        <source>Fewer</source>
        <translation>Weniger</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mehr</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>Accept the suggestions on screen</source>
        <translation>Angezeigte Vorschläge annehmen</translation>
    </message>
    <message>
        <source>Accept only the selected ones</source>
        <translation>Nur die ausgewählten annehmen</translation>
    </message>
    <message>
        <source>Suggestions, on or off</source>
        <translation>Vorschläge ein/aus</translation>
    </message>
    <message>
        <source>Fewer suggestions</source>
        <translation>Weniger Vorschläge</translation>
    </message>
    <message>
        <source>More suggestions</source>
        <translation>Mehr Vorschläge</translation>
    </message>
    <message numerus="yes">
        <source>%Ln suggestion(s). Select one to adjust it, or X to reject it.</source>
        <translation>
            <numerusform>%Ln Vorschlag. Auswählen zum Anpassen, X zum Ablehnen.</numerusform>
            <numerusform>%Ln Vorschläge. Einen auswählen zum Anpassen, X zum Ablehnen.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no model yet. Switch on learning below, or train one.</source>
        <translation>Noch kein Modell. Schalten Sie unten das Lernen ein oder trainieren Sie eines.</translation>
    </message>
    <message>
        <source>This image is done. Reopen it for suggestions.</source>
        <translation>Dieses Bild ist fertig. Für Vorschläge wieder öffnen.</translation>
    </message>
    <message>
        <source>None here: this image scores the model, so draw it by hand.</source>
        <translation>Keine: Dieses Bild dient der Bewertung. Bitte von Hand labeln.</translation>
    </message>
    <message>
        <source>None here: this image is set aside for val, so draw it by hand.</source>
        <translation>Keine: Dieses Bild ist für val reserviert. Bitte von Hand labeln.</translation>
    </message>
    <message>
        <source>The model is too weak to suggest yet. More shows its boxes anyway.</source>
        <translation>Das Modell ist noch zu schwach für Vorschläge. „Mehr“ zeigt seine Boxen trotzdem.</translation>
    </message>
    <message>
        <source>Nothing to suggest here.</source>
        <translation>Hier gibt es keine Vorschläge.</translation>
    </message>
    <message>
        <source>The model has yet to see this image.</source>
        <translation>Das Modell hat dieses Bild noch nicht gesehen.</translation>
    </message>
    <message>
        <source>You kept %L1% of its latest suggestions.</source>
        <translation>Sie haben %L1 % seiner letzten Vorschläge behalten.</translation>
    </message>
    <message>
        <source>Once Click to box has been used, SAM places the edges of suggestions, in the classes where that fits your labels better.</source>
        <translation>Sobald „Box per Klick“ einmal benutzt wurde, setzt SAM die Kanten der Vorschläge in den Klassen, in denen das besser zu Ihren Labels passt.</translation>
    </message>
    <message>
        <source>Now: %1.</source>
        <translation>Derzeit: %1.</translation>
    </message>
</context>
<context>
    <name>boxwright::Assistant</name>
    <message>
        <source>Accept suggestions</source>
        <translation>Vorschläge annehmen</translation>
    </message>
    <message numerus="yes">
        <source>Accepted %Ln box(es).</source>
        <translation>
            <numerusform>%Ln Box angenommen.</numerusform>
            <numerusform>%Ln Boxen angenommen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out %Ln image(s): done, kept for scoring, or not pre-labelled yet.</source>
        <translation>
            <numerusform>%Ln Bild ausgelassen: fertig, für die Bewertung reserviert oder noch nicht vorgelabelt.</numerusform>
            <numerusform>%Ln Bilder ausgelassen: fertig, für die Bewertung reserviert oder noch nicht vorgelabelt.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no model yet. Train one, or switch on Learn as I label on the Label page.</source>
        <translation>Es gibt noch kein Modell. Trainieren Sie eines oder schalten Sie auf der Seite „Labeln“ die Option „Beim Labeln lernen“ ein.</translation>
    </message>
    <message numerus="yes">
        <source>Pre-labelled %Ln image(s). The dashed boxes become labels only when you accept them.</source>
        <translation>
            <numerusform>%Ln Bild vorgelabelt. Die gestrichelten Boxen werden erst zu Labels, wenn Sie sie annehmen.</numerusform>
            <numerusform>%Ln Bilder vorgelabelt. Die gestrichelten Boxen werden erst zu Labels, wenn Sie sie annehmen.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>boxwright::BackupTimer</name>
    <message>
        <source>No backup could be made. %1</source>
        <translation>Es konnte keine Sicherung angelegt werden. %1</translation>
    </message>
</context>
<context>
    <name>boxwright::BoxKeyBindings</name>
    <message>
        <source>Drag</source>
        <translation>Ziehen</translation>
    </message>
    <message>
        <source>Draw a box; move or resize the selection</source>
        <translation>Box zeichnen; Auswahl verschieben oder skalieren</translation>
    </message>
    <message>
        <source>Click</source>
        <translation>Klick</translation>
    </message>
    <message>
        <source>Select the smallest box there</source>
        <translation>Kleinste Box an dieser Stelle auswählen</translation>
    </message>
    <message>
        <source>Ctrl+click</source>
        <translation>Strg+Klick</translation>
    </message>
    <message>
        <source>Select the next box beneath</source>
        <translation>Nächste Box darunter auswählen</translation>
    </message>
    <message>
        <source>Shift+click or drag</source>
        <translation>Umschalt+Klick oder Ziehen</translation>
    </message>
    <message>
        <source>Select several</source>
        <translation>Mehrere auswählen</translation>
    </message>
    <message>
        <source>Tab, Shift+Tab</source>
        <translation>Tab, Umschalt+Tab</translation>
    </message>
    <message>
        <source>Select the next or previous box</source>
        <translation>Nächste oder vorherige Box auswählen</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>Pfeiltasten</translation>
    </message>
    <message>
        <source>Move by 1 pixel, or 10 with Shift</source>
        <translation>Um 1 Pixel verschieben, mit Umschalt um 10</translation>
    </message>
    <message>
        <source>Ctrl+arrows</source>
        <translation>Strg+Pfeiltasten</translation>
    </message>
    <message>
        <source>Resize likewise</source>
        <translation>Größe ebenso ändern</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Cancel, or select nothing</source>
        <translation>Abbrechen oder Auswahl aufheben</translation>
    </message>
    <message>
        <source>Select all</source>
        <translation>Alles auswählen</translation>
    </message>
    <message>
        <source>Delete a box, or reject a suggestion</source>
        <translation>Box löschen oder Vorschlag ablehnen</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>Crowd, on or off</source>
        <translation>Crowd ein/aus</translation>
    </message>
    <message>
        <source>Change crowd flag</source>
        <translation>Markierung „Crowd“ ändern</translation>
    </message>
    <message>
        <source>Difficult, on or off</source>
        <translation>Schwierig ein/aus</translation>
    </message>
    <message>
        <source>Change difficult flag</source>
        <translation>Markierung „schwierig“ ändern</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>Ausblenden</translation>
    </message>
    <message>
        <source>Show all</source>
        <translation>Alle einblenden</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>Sperren</translation>
    </message>
    <message>
        <source>Unlock all</source>
        <translation>Alle entsperren</translation>
    </message>
</context>
<context>
    <name>boxwright::BoxList</name>
    <message>
        <source>Boxes</source>
        <translation>Boxen</translation>
    </message>
</context>
<context>
    <name>boxwright::Canvas</name>
    <message>
        <source>Image canvas</source>
        <translation>Zeichenfläche</translation>
    </message>
</context>
<context>
    <name>boxwright::CanvasBar</name>
    <message>
        <source>Previous image</source>
        <translation>Vorheriges Bild</translation>
    </message>
    <message>
        <source>Next image</source>
        <translation>Nächstes Bild</translation>
    </message>
    <message>
        <source>Fit to window</source>
        <translation>Ins Fenster einpassen</translation>
    </message>
    <message>
        <source>+, −, wheel</source>
        <translation>+, −, Mausrad</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>Zoomen</translation>
    </message>
    <message>
        <source>Right-drag</source>
        <translation>Rechte Maustaste ziehen</translation>
    </message>
    <message>
        <source>Pan; also with Space held</source>
        <translation>Ansicht verschieben; auch mit gedrückter Leertaste</translation>
    </message>
    <message>
        <source>Ctrl+Z, Ctrl+Y</source>
        <translation>Strg+Z, Strg+Y</translation>
    </message>
    <message>
        <source>Undo, redo</source>
        <translation>Rückgängig, wiederholen</translation>
    </message>
    <message>
        <source>List the keys</source>
        <translation>Tastenkürzel anzeigen</translation>
    </message>
    <message>
        <source>Brightness</source>
        <translation>Helligkeit</translation>
    </message>
    <message>
        <source>Contrast</source>
        <translation>Kontrast</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Zurücksetzen</translation>
    </message>
    <message>
        <source>Changes the view only, never the file</source>
        <translation>Ändert nur die Ansicht, nie die Datei</translation>
    </message>
    <message>
        <source>Brightness and contrast</source>
        <translation>Helligkeit und Kontrast</translation>
    </message>
</context>
<context>
    <name>boxwright::ChartBoard</name>
    <message>
        <source>Smoothing</source>
        <translation>Glättung</translation>
    </message>
    <message>
        <source>Log scale</source>
        <translation>Log. Skala</translation>
    </message>
    <message>
        <source>Averages the losses over more steps, to show their trend</source>
        <translation>Mittelt die Verluste über mehr Schritte, um ihren Verlauf zu zeigen</translation>
    </message>
    <message>
        <source>Spreads out the small losses of late epochs</source>
        <translation>Zieht die kleinen Verluste später Epochen auseinander</translation>
    </message>
    <message>
        <source>Epoch</source>
        <translation>Epoche</translation>
    </message>
    <message>
        <source>Total loss</source>
        <translation>Gesamtverlust</translation>
    </message>
    <message>
        <source>The sum of the parts, by epoch. It should fall quickly at first, and then slowly.</source>
        <translation>Die Summe der Anteile je Epoche. Sie sollte erst schnell, dann langsam fallen.</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Gesamt</translation>
    </message>
    <message>
        <source>Validation mAP</source>
        <translation>Validierungs-mAP</translation>
    </message>
    <message>
        <source>Accuracy on images that it does not learn from. If it falls while the loss does, add images.</source>
        <translation>Die Güte auf Bildern, aus denen das Modell nicht lernt. Fällt sie zusammen mit dem Verlust, fügen Sie Bilder hinzu.</translation>
    </message>
    <message>
        <source>mAP50</source>
        <translation>mAP50</translation>
    </message>
    <message>
        <source>mAP</source>
        <translation>mAP</translation>
    </message>
    <message>
        <source>Learning rate</source>
        <translation>Lernrate</translation>
    </message>
    <message>
        <source>The size of each step. It warms up, and then shrinks so that the model settles by the end.</source>
        <translation>Die Größe jedes Schritts. Sie steigt erst an und sinkt dann, damit sich das Modell zum Ende einpendelt.</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>Rate</translation>
    </message>
</context>
<context>
    <name>boxwright::ChartPlot</name>
    <message>
        <source>Step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>No data yet</source>
        <translation>Noch keine Daten</translation>
    </message>
    <message>
        <source>Double-click to reset</source>
        <translation>Zum Zurücksetzen doppelklicken</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1: %2 (raw %3)</source>
        <translation>%1: %2 (roh %3)</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>an axis&apos;s name and a value on it</comment>
        <translation>%1 %2</translation>
    </message>
</context>
<context>
    <name>boxwright::ChartsView</name>
    <message>
        <source>Class balance</source>
        <translation>Klassenverteilung</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Klasse</translation>
    </message>
    <message>
        <source>Boxes</source>
        <translation>Boxen</translation>
    </message>
    <message>
        <source>Box size</source>
        <translation>Boxgröße</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>mAP against images labelled</source>
        <translation>mAP nach Zahl gelabelter Bilder</translation>
    </message>
    <message>
        <source>When it levels off, more labels like these add little. Each point is on the val labels of its time.</source>
        <translation>Flacht die Kurve ab, bringen weitere Labels dieser Art wenig. Jeder Punkt beruht auf den damaligen val-Labels.</translation>
    </message>
    <message>
        <source>Box position</source>
        <translation>Boxposition</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>Bilder</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Runden</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Läufe</translation>
    </message>
    <message>
        <source>A rare class learns slowly. Click one to see only its sizes and positions.</source>
        <translation>Seltene Klassen werden langsam gelernt. Ein Klick auf eine Klasse zeigt nur ihre Größen und Positionen.</translation>
    </message>
    <message>
        <source>The root of a box&apos;s area. Click a size to see its objects.</source>
        <translation>Die Wurzel der Boxfläche. Ein Klick auf eine Größe zeigt ihre Objekte.</translation>
    </message>
    <message>
        <source>Where the boxes&apos; centres lie. A model knows little of empty areas.</source>
        <translation>Wo die Mittelpunkte der Boxen liegen. Über leere Bereiche weiß ein Modell wenig.</translation>
    </message>
</context>
<context>
    <name>boxwright::ClassMapTable</name>
    <message>
        <source>Classes</source>
        <translation>Klassen</translation>
    </message>
    <message>
        <source>In the files</source>
        <translation>In den Dateien</translation>
    </message>
    <message>
        <source>Boxes</source>
        <translation>Boxen</translation>
    </message>
    <message>
        <source>In the model</source>
        <translation>Im Modell</translation>
    </message>
    <message>
        <source>In the project</source>
        <translation>Im Projekt</translation>
    </message>
    <message>
        <source>left out</source>
        <translation>ausgelassen</translation>
    </message>
    <message>
        <source>existing class</source>
        <translation>vorhandene Klasse</translation>
    </message>
    <message>
        <source>new class</source>
        <translation>neue Klasse</translation>
    </message>
</context>
<context>
    <name>boxwright::ClassPanel</name>
    <message>
        <source>Classes</source>
        <translation>Klassen</translation>
    </message>
    <message>
        <source>Find or add a class (N)</source>
        <translation>Klasse suchen/anlegen (N)</translation>
    </message>
    <message>
        <source>Find or add a class</source>
        <translation>Klasse suchen oder anlegen</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>Change colour…</source>
        <translation>Farbe ändern…</translation>
    </message>
    <message>
        <source>Hide or show</source>
        <translation>Aus- oder einblenden</translation>
    </message>
    <message>
        <source>Lock or unlock</source>
        <translation>Sperren oder entsperren</translation>
    </message>
    <message>
        <source>Merge into…</source>
        <translation>Zusammenführen mit…</translation>
    </message>
    <message>
        <source>Delete with its boxes</source>
        <translation>Samt Boxen löschen</translation>
    </message>
    <message>
        <source>Add “%1”</source>
        <translation>„%1“ anlegen</translation>
    </message>
    <message>
        <source>Add class</source>
        <translation>Klasse anlegen</translation>
    </message>
</context>
<context>
    <name>boxwright::ClickLabeller</name>
    <message>
        <source>SAM sees no object there. Ctrl+drag draws a box by hand.</source>
        <translation>SAM erkennt dort kein Objekt. Mit Strg+Ziehen zeichnen Sie eine Box von Hand.</translation>
    </message>
    <message>
        <source>SAM finds no outline that fits all of these clicks.</source>
        <translation>SAM findet keinen Umriss, der zu all diesen Klicks passt.</translation>
    </message>
    <message>
        <source>Refine box</source>
        <translation>Box verfeinern</translation>
    </message>
    <message>
        <source>Tighten boxes</source>
        <translation>Boxen anpassen</translation>
    </message>
</context>
<context>
    <name>boxwright::ClickPanel</name>
    <message>
        <source>Click to box, on or off</source>
        <translation>Box per Klick, ein oder aus</translation>
    </message>
    <message>
        <source>Guess the class</source>
        <translation>Klasse raten</translation>
    </message>
    <message>
        <source>Choose the file…</source>
        <translation>Datei wählen…</translation>
    </message>
    <message>
        <source>Click to box: a smaller part; also the wheel</source>
        <translation>Box per Klick: ein kleinerer Teil; auch mit dem Mausrad</translation>
    </message>
    <message>
        <source>Click to box: more of the whole</source>
        <translation>Box per Klick: mehr vom Ganzen</translation>
    </message>
    <message>
        <source>Shift+click, right-click</source>
        <translation>Umschalt+Klick, Rechtsklick</translation>
    </message>
    <message>
        <source>Click to box: add to the last box, or cut from it</source>
        <translation>Box per Klick: zur letzten Box hinzufügen oder von ihr abschneiden</translation>
    </message>
    <message>
        <source>Tighten the selected boxes</source>
        <translation>Die ausgewählten Boxen anpassen</translation>
    </message>
    <message>
        <source>Click to box (V)</source>
        <translation>Box per Klick (V)</translation>
    </message>
    <message>
        <source>One click on an object gives its box. The first use downloads SAM 2.1, %1 MB</source>
        <translation>Ein Klick auf ein Objekt ergibt seine Box. Beim ersten Mal wird SAM 2.1 geladen, %1 MB</translation>
    </message>
    <message>
        <source>Give each box the class of the labels that look most like it, and not the active one</source>
        <translation>Jeder Box statt der aktiven Klasse die der ähnlichsten Labels geben</translation>
    </message>
    <message>
        <source>The model.safetensors of %1</source>
        <translation>Die Datei model.safetensors von %1</translation>
    </message>
    <message>
        <source>Weights (*.safetensors)</source>
        <translation>Gewichte (*.safetensors)</translation>
    </message>
    <message numerus="yes">
        <source>In the style of %Ln label(s).</source>
        <translation>
            <numerusform>Im Stil von %Ln Label.</numerusform>
            <numerusform>Im Stil von %Ln Labels.</numerusform>
        </translation>
    </message>
    <message>
        <source>It learns your style from the boxes that you draw or adjust.</source>
        <translation>Es lernt Ihren Stil aus den Boxen, die Sie zeichnen oder korrigieren.</translation>
    </message>
    <message>
        <source>Getting SAM 2.1, %1 MB. Draw by hand meanwhile.</source>
        <translation>SAM 2.1 wird geholt, %1 MB. Zeichnen Sie solange von Hand.</translation>
    </message>
    <message>
        <source>Loading SAM 2.1…</source>
        <translation>SAM 2.1 wird geladen…</translation>
    </message>
    <message>
        <source>This needs the file model.safetensors of %1, %2 MB.</source>
        <translation>Dafür wird die Datei model.safetensors von %1 gebraucht, %2 MB.</translation>
    </message>
</context>
<context>
    <name>boxwright::CompareView</name>
    <message>
        <source>The two runs</source>
        <translation>Die beiden Läufe</translation>
    </message>
    <message>
        <source>Objects that only one run finds</source>
        <translation>Objekte, die nur ein Lauf findet</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>Bild</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Klasse</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Änderung</translation>
    </message>
    <message>
        <source>Other run</source>
        <translation>Anderer Lauf</translation>
    </message>
    <message>
        <source>The run to compare this one with</source>
        <translation>Der Lauf, mit dem dieser verglichen wird</translation>
    </message>
    <message>
        <source>Compare with</source>
        <translation>Vergleichen mit</translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation>Wird verglichen…</translation>
    </message>
    <message>
        <source>There is no other run yet. Train again, or import another detector&apos;s predictions from the File menu.</source>
        <translation>Es gibt noch keinen anderen Lauf. Trainieren Sie erneut oder importieren Sie über das Menü „Datei“ die Vorhersagen eines anderen Detektors.</translation>
    </message>
    <message>
        <source>The comparison was cancelled.</source>
        <translation>Der Vergleich wurde abgebrochen.</translation>
    </message>
    <message>
        <source>Broken</source>
        <translation>Verloren</translation>
    </message>
    <message>
        <source>Fixed</source>
        <translation>Neu gefunden</translation>
    </message>
</context>
<context>
    <name>boxwright::ConfusionView</name>
    <message>
        <source>(nothing)</source>
        <translation>(nichts)</translation>
    </message>
    <message>
        <source>Confusion matrix</source>
        <translation>Konfusionsmatrix</translation>
    </message>
</context>
<context>
    <name>boxwright::CurveChart</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>boxwright::DetectPage</name>
    <message>
        <source>Export this model…</source>
        <translation>Modell exportieren…</translation>
    </message>
    <message>
        <source>Files…</source>
        <translation>Dateien…</translation>
    </message>
    <message>
        <source>Folder…</source>
        <translation>Ordner…</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stopp</translation>
    </message>
    <message>
        <source>As ONNX for other runtimes, or as a Boxwright model</source>
        <translation>Als ONNX für andere Laufzeitumgebungen oder als Boxwright-Modell</translation>
    </message>
    <message>
        <source>Look for objects in images or videos</source>
        <translation>In Bildern oder Videos nach Objekten suchen</translation>
    </message>
    <message>
        <source>Look for objects in all images and videos under a folder</source>
        <translation>In allen Bildern und Videos eines Ordners nach Objekten suchen</translation>
    </message>
    <message>
        <source>What was found so far stays</source>
        <translation>Bisherige Funde bleiben erhalten</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>Detect in</source>
        <translation>Quelle</translation>
    </message>
    <message>
        <source>Train a model first, or choose a model&apos;s file.</source>
        <translation>Trainieren Sie zuerst ein Modell oder wählen Sie eine Modelldatei.</translation>
    </message>
    <message>
        <source>Detect in images or videos</source>
        <translation>Objekte in Bildern oder Videos erkennen</translation>
    </message>
    <message>
        <source>Images and videos (*.%1);;All files (*)</source>
        <translation>Bilder und Videos (*.%1);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Detect in a folder</source>
        <translation>Objekte in einem Ordner erkennen</translation>
    </message>
    <message>
        <source>Detecting…</source>
        <translation>Erkennung läuft…</translation>
    </message>
    <message>
        <source>The model is looking at the first images.</source>
        <translation>Das Modell untersucht die ersten Bilder.</translation>
    </message>
    <message>
        <source>Try the model on anything</source>
        <translation>Das Modell frei ausprobieren</translation>
    </message>
    <message>
        <source>Drop images, videos or a folder here. Afterwards you can add the useful ones to the project.</source>
        <translation>Legen Sie Bilder, Videos oder einen Ordner hier ab. Danach können Sie die nützlichen zum Projekt hinzufügen.</translation>
    </message>
    <message>
        <source>No model yet</source>
        <translation>Noch kein Modell</translation>
    </message>
    <message numerus="yes">
        <source>%Ln object(s)</source>
        <translation>
            <numerusform>%Ln Objekt</numerusform>
            <numerusform>%Ln Objekte</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>boxwright::DetectSession</name>
    <message>
        <source>Saved the results in %1.</source>
        <translation>Ergebnisse in %1 gespeichert.</translation>
    </message>
    <message>
        <source>Add results</source>
        <translation>Ergebnisse hinzufügen</translation>
    </message>
    <message numerus="yes">
        <source>%Ln object(s)</source>
        <translation>
            <numerusform>%Ln Objekt</numerusform>
            <numerusform>%Ln Objekte</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>boxwright::Document</name>
    <message>
        <source>Wait until the running job has finished.</source>
        <translation>Warten Sie, bis der laufende Vorgang beendet ist.</translation>
    </message>
    <message>
        <source>Mark done</source>
        <translation>Als fertig markieren</translation>
    </message>
    <message>
        <source>The change was not saved. %1</source>
        <translation>Die Änderung wurde nicht gespeichert. %1</translation>
    </message>
    <message>
        <source>%1 (crowd)</source>
        <translation>%1 (Crowd)</translation>
    </message>
    <message>
        <source>%1 (difficult)</source>
        <translation>%1 (schwierig)</translation>
    </message>
</context>
<context>
    <name>boxwright::ExportDialog</name>
    <message>
        <source>Measuring whether they are faster on this CPU…</source>
        <translation>Es wird gemessen, ob sie auf dieser CPU schneller sind…</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Ergebnisse</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>Val mAP</source>
        <translation>val-mAP</translation>
    </message>
    <message>
        <source>ms an image</source>
        <translation>ms je Bild</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>Export the model of run %1</source>
        <translation>Modell von Lauf %1 exportieren</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>In pixels, rounded up to a multiple of %1</source>
        <translation>In Pixeln, aufgerundet auf ein Vielfaches von %1</translation>
    </message>
    <message>
        <source>Your program then gets a short list of boxes, at the model&apos;s own thresholds</source>
        <translation>Ihr Programm erhält dann eine kurze Liste von Boxen, mit den Schwellen des Modells</translation>
    </message>
    <message>
        <source>A dynamic batch. Some runtimes, such as OpenCV&apos;s, need a fixed one.</source>
        <translation>Eine dynamische Batchgröße. Manche Laufzeitumgebungen, etwa die von OpenCV, brauchen eine feste.</translation>
    </message>
    <message>
        <source>A smaller file, calibrated on the project&apos;s images. It may lose some accuracy.</source>
        <translation>Eine kleinere Datei, kalibriert mit den Bildern des Projekts. Sie kann etwas Genauigkeit verlieren.</translation>
    </message>
    <message>
        <source>Input size</source>
        <translation>Eingabegröße</translation>
    </message>
    <message>
        <source>This model works in tiles. Other runtimes give it whole images, which must not be shrunk.</source>
        <translation>Dieses Modell arbeitet in Kacheln. Andere Laufzeitumgebungen geben ihm ganze Bilder, die nicht verkleinert werden dürfen.</translation>
    </message>
    <message>
        <source>On this CPU, the network is %1 times as fast with 8 bits.</source>
        <translation>Auf dieser CPU ist das Netz mit 8 Bit %1-mal so schnell.</translation>
    </message>
    <message>
        <source>On this CPU, 8 bits are no faster than 32.</source>
        <translation>Auf dieser CPU sind 8 Bit nicht schneller als 32.</translation>
    </message>
    <message>
        <source>Original</source>
        <translation>Original</translation>
    </message>
    <message>
        <source>Exported</source>
        <translation>Exportiert</translation>
    </message>
    <message>
        <source>Take any number of images at once</source>
        <translation>Beliebig viele Bilder auf einmal annehmen</translation>
    </message>
    <message>
        <source>Choose the final boxes inside the model (NMS)</source>
        <translation>Die endgültigen Boxen im Modell auswählen (NMS)</translation>
    </message>
    <message>
        <source>8-bit weights and activations</source>
        <translation>Gewichte und Aktivierungen mit 8 Bit</translation>
    </message>
</context>
<context>
    <name>boxwright::ExportFlow</name>
    <message>
        <source>Export into a new folder</source>
        <translation>In einen neuen Ordner exportieren</translation>
    </message>
    <message>
        <source>ONNX, for other runtimes (*.onnx)</source>
        <translation>ONNX, für andere Laufzeitumgebungen (*.onnx)</translation>
    </message>
    <message>
        <source>Boxwright model (*.safetensors)</source>
        <translation>Boxwright-Modell (*.safetensors)</translation>
    </message>
    <message>
        <source>Export the model of run %1</source>
        <translation>Modell von Lauf %1 exportieren</translation>
    </message>
</context>
<context>
    <name>boxwright::FilterPanel</name>
    <message>
        <source>Score</source>
        <translation>Konfidenz</translation>
    </message>
    <message>
        <source>Clear the filter</source>
        <translation>Filter zurücksetzen</translation>
    </message>
    <message>
        <source>Name or path</source>
        <translation>Name oder Pfad</translation>
    </message>
    <message>
        <source>By the surest box that the current model finds. Images that it has yet to see are left out</source>
        <translation>Nach der sichersten Box, die das aktuelle Modell findet. Bilder, die es noch nicht gesehen hat, werden ausgelassen</translation>
    </message>
    <message>
        <source>The score that the filter compares with</source>
        <translation>Der Score, mit dem der Filter vergleicht</translation>
    </message>
    <message>
        <source>One split for each folder</source>
        <translation>Ein Split pro Ordner</translation>
    </message>
    <message>
        <source>When its first image is done, the rest of a folder goes to the same split, unless it holds over half of the project</source>
        <translation>Sobald das erste Bild eines Ordners fertig ist, kommt der Rest in denselben Split, außer der Ordner umfasst mehr als die Hälfte des Projekts</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filter</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Ordner</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>Split</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Klasse</translation>
    </message>
    <message>
        <source>Box size</source>
        <translation>Boxgröße</translation>
    </message>
    <message>
        <source>Label origin</source>
        <translation>Labelherkunft</translation>
    </message>
    <message>
        <source>Highest score</source>
        <translation>Höchste Konfidenz</translation>
    </message>
    <message>
        <source>Lists only the images that match: %1</source>
        <translation>Zeigt nur passende Bilder: %1</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Reihenfolge</translation>
    </message>
    <message>
        <source>The Label page goes through the images shown here.</source>
        <translation>Die Seite „Labeln“ geht die hier gezeigten Bilder durch.</translation>
    </message>
    <message>
        <source>Any folder</source>
        <translation>Alle Ordner</translation>
    </message>
    <message>
        <source>Any state</source>
        <translation>Jeder Status</translation>
    </message>
    <message>
        <source>Any split</source>
        <translation>Alle Splits</translation>
    </message>
    <message>
        <source>Any class</source>
        <translation>Alle Klassen</translation>
    </message>
    <message>
        <source>No boxes</source>
        <translation>Keine Boxen</translation>
    </message>
    <message>
        <source>Any box size</source>
        <translation>Alle Boxgrößen</translation>
    </message>
    <message>
        <source>Any label origin</source>
        <translation>Jede Labelherkunft</translation>
    </message>
    <message>
        <source>Any score</source>
        <translation>Jede Konfidenz</translation>
    </message>
    <message>
        <source>Highest score at least…</source>
        <translation>Höchste Konfidenz ab…</translation>
    </message>
    <message>
        <source>Highest score under…</source>
        <translation>Höchste Konfidenz unter…</translation>
    </message>
</context>
<context>
    <name>boxwright::HistoryPanel</name>
    <message numerus="yes">
        <source>%Ln added</source>
        <translation>
            <numerusform>%Ln hinzugefügt</numerusform>
            <numerusform>%Ln hinzugefügt</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln changed</source>
        <translation>
            <numerusform>%Ln geändert</numerusform>
            <numerusform>%Ln geändert</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln deleted</source>
        <translation>
            <numerusform>%Ln gelöscht</numerusform>
            <numerusform>%Ln gelöscht</numerusform>
        </translation>
    </message>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>Restore this state</source>
        <translation>Stand wiederherstellen</translation>
    </message>
    <message>
        <source>Bring back these boxes, as a new step that can be undone</source>
        <translation>Diese Boxen zurückholen, als neuen Schritt, der sich rückgängig machen lässt</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Wiederherstellen</translation>
    </message>
</context>
<context>
    <name>boxwright::ImageEditor</name>
    <message>
        <source>Draw box</source>
        <translation>Box zeichnen</translation>
    </message>
    <message>
        <source>object</source>
        <translation>Objekt</translation>
    </message>
    <message>
        <source>Accept suggestions</source>
        <translation>Vorschläge annehmen</translation>
    </message>
    <message>
        <source>Delete box</source>
        <translation>Box löschen</translation>
    </message>
    <message>
        <source>Reject suggestion</source>
        <translation>Vorschlag ablehnen</translation>
    </message>
    <message>
        <source>Mark done</source>
        <translation>Als fertig markieren</translation>
    </message>
    <message>
        <source>Mark in progress</source>
        <translation>Als „In Arbeit“ markieren</translation>
    </message>
</context>
<context>
    <name>boxwright::ImageListModel</name>
    <message numerus="yes">
        <source>%Ln box(es)</source>
        <translation>
            <numerusform>%Ln Box</numerusform>
            <numerusform>%Ln Boxen</numerusform>
        </translation>
    </message>
    <message>
        <source>Loss %1</source>
        <translation>Verlust %1</translation>
    </message>
    <message>
        <source>Score %1</source>
        <translation>Konfidenz %1</translation>
    </message>
    <message>
        <source>Like %1</source>
        <translation>Ähnelt %1</translation>
    </message>
    <message>
        <source>File changed</source>
        <translation>Datei geändert</translation>
    </message>
</context>
<context>
    <name>boxwright::ImageTile</name>
    <message>
        <source>Image with boxes</source>
        <translation>Bild mit Boxen</translation>
    </message>
</context>
<context>
    <name>boxwright::ImagesPage</name>
    <message>
        <source>Add your images</source>
        <translation>Fügen Sie Ihre Bilder hinzu</translation>
    </message>
    <message>
        <source>Drop a folder, a zip file or a video on this window, or choose one. Labels from other tools come along. Your files stay where they are, and are never changed.</source>
        <translation>Ziehen Sie einen Ordner, eine ZIP-Datei oder ein Video in dieses Fenster oder wählen Sie etwas aus. Labels aus anderen Programmen werden übernommen. Ihre Dateien bleiben, wo sie sind, und werden nie verändert.</translation>
    </message>
    <message>
        <source>Add images…</source>
        <translation>Bilder hinzufügen…</translation>
    </message>
    <message>
        <source>Import labels or a zip file…</source>
        <translation>Labels oder ZIP importieren…</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>Bilder</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>Objekte</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>Diagramme</translation>
    </message>
    <message>
        <source>Selection</source>
        <translation>Auswahl</translation>
    </message>
    <message>
        <source>Change what is selected. Ctrl+A selects all</source>
        <translation>Die Auswahl bearbeiten. Strg+A wählt alles aus</translation>
    </message>
    <message>
        <source>Select all</source>
        <translation>Alles auswählen</translation>
    </message>
    <message>
        <source>Pre-label</source>
        <translation>Vorlabeln</translation>
    </message>
    <message>
        <source>Let the current model suggest boxes on all the unfinished images listed, in the background</source>
        <translation>Das aktuelle Modell im Hintergrund Boxen für alle aufgelisteten unfertigen Bilder vorschlagen lassen</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>Hinzufügen…</translation>
    </message>
    <message>
        <source>Add a folder of images, with any labels</source>
        <translation>Bildordner samt vorhandenen Labels hinzufügen</translation>
    </message>
    <message>
        <source>Mark done</source>
        <translation>Als fertig markieren</translation>
    </message>
    <message>
        <source>Mark in progress</source>
        <translation>Als „In Arbeit“ markieren</translation>
    </message>
    <message>
        <source>Move to %1</source>
        <translation>Nach %1 verschieben</translation>
    </message>
    <message>
        <source>Accept suggestions</source>
        <translation>Vorschläge annehmen</translation>
    </message>
    <message>
        <source>Accept changed files</source>
        <translation>Geänderte Dateien annehmen</translation>
    </message>
    <message>
        <source>Scale boxes to changed files</source>
        <translation>Boxen an geänderte Dateien anpassen</translation>
    </message>
    <message>
        <source>Remove from project</source>
        <translation>Aus dem Projekt entfernen</translation>
    </message>
    <message numerus="yes">
        <source>%Ln image(s)</source>
        <translation>
            <numerusform>%Ln Bild</numerusform>
            <numerusform>%Ln Bilder</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln image(s)</source>
        <translation>
            <numerusform>%L1 von %Ln Bild</numerusform>
            <numerusform>%L1 von %Ln Bildern</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln box(es)</source>
        <translation>
            <numerusform>%Ln Box</numerusform>
            <numerusform>%Ln Boxen</numerusform>
        </translation>
    </message>
    <message>
        <source>select those of another class, and press N</source>
        <translation>falsch zugeordnete auswählen und N drücken</translation>
    </message>
    <message>
        <source>filter by a class to check it</source>
        <translation>zum Prüfen nach einer Klasse filtern</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>Bitte warten…</translation>
    </message>
</context>
<context>
    <name>boxwright::ImportDialog</name>
    <message>
        <source>…and %L1 more.</source>
        <translation>…und %L1 weitere.</translation>
    </message>
    <message>
        <source>Counting…</source>
        <translation>Wird gezählt…</translation>
    </message>
    <message>
        <source>Conflicts</source>
        <translation>Konflikte</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Probleme</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importieren</translation>
    </message>
    <message>
        <source>Otherwise these images keep the labels that they have. The import can be undone.</source>
        <translation>Andernfalls behalten diese Bilder ihre Labels. Der Import lässt sich rückgängig machen.</translation>
    </message>
    <message>
        <source>They then train and score as background. Otherwise they stay unlabelled.</source>
        <translation>Sie werden dann als Hintergrund trainiert und bewertet. Andernfalls bleiben sie ungelabelt.</translation>
    </message>
    <message>
        <source>The boxes arrive dashed, and no image is marked done</source>
        <translation>Die Boxen erscheinen gestrichelt, und kein Bild wird als fertig markiert</translation>
    </message>
    <message>
        <source>These labels cannot be imported</source>
        <translation>Diese Labels lassen sich nicht importieren</translation>
    </message>
    <message numerus="yes">
        <source>Import %Ln suggestion(s)</source>
        <translation>
            <numerusform>%Ln Vorschlag importieren</numerusform>
            <numerusform>%Ln Vorschläge importieren</numerusform>
        </translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>Importieren: %1</translation>
    </message>
    <message>
        <source>These labels add nothing</source>
        <translation>Diese Labels bringen nichts Neues</translation>
    </message>
    <message>
        <source>Format: %1.</source>
        <translation>Format: %1.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln image(s) in the project will stay unchanged.</source>
        <translation>
            <numerusform>%Ln Bild im Projekt bleibt unverändert.</numerusform>
            <numerusform>%Ln Bilder im Projekt bleiben unverändert.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln missing file(s) will be taken from here.</source>
        <translation>
            <numerusform>%Ln fehlende Datei wird von hier übernommen.</numerusform>
            <numerusform>%Ln fehlende Dateien werden von hier übernommen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln polygon(s) or other shape(s) will give only a bounding box.</source>
        <translation>
            <numerusform>%Ln Polygon oder andere Form ergibt nur eine umschließende Box.</numerusform>
            <numerusform>%Ln Polygone oder andere Formen ergeben nur eine umschließende Box.</numerusform>
        </translation>
    </message>
    <message>
        <source>Videos and other projects come on top of this.</source>
        <translation>Videos und andere Projekte kommen noch hinzu.</translation>
    </message>
    <message>
        <source>Classes (%L1)</source>
        <translation>Klassen (%L1)</translation>
    </message>
    <message>
        <source>Conflicts (%L1)</source>
        <translation>Konflikte (%L1)</translation>
    </message>
    <message>
        <source>Problems (%L1)</source>
        <translation>Probleme (%L1)</translation>
    </message>
    <message numerus="yes">
        <source>Take the %Ln image(s) without a label file as empty</source>
        <translation>
            <numerusform>%Ln Bild ohne Labeldatei als leer übernehmen</numerusform>
            <numerusform>Die %Ln Bilder ohne Labeldatei als leer übernehmen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Replace the project&apos;s own labels on %Ln image(s) in conflict</source>
        <translation>
            <numerusform>Labels des Projekts bei %Ln Bild mit Konflikt ersetzen</numerusform>
            <numerusform>Labels des Projekts bei %Ln Bildern mit Konflikt ersetzen</numerusform>
        </translation>
    </message>
    <message>
        <source>As suggestions, to accept one by one</source>
        <translation>Als Vorschläge, die einzeln angenommen werden</translation>
    </message>
</context>
<context>
    <name>boxwright::ImportFlow</name>
    <message>
        <source>Import</source>
        <translation>Importieren</translation>
    </message>
    <message>
        <source>Conflicts</source>
        <translation>Konflikte</translation>
    </message>
    <message>
        <source>Rescan</source>
        <translation>Neu einlesen</translation>
    </message>
    <message>
        <source>Add a folder of images, with any labels</source>
        <translation>Bildordner samt vorhandenen Labels hinzufügen</translation>
    </message>
    <message>
        <source>Add video</source>
        <translation>Video hinzufügen</translation>
    </message>
    <message>
        <source>Videos (*.%1)</source>
        <translation>Videos (*.%1)</translation>
    </message>
    <message>
        <source>Import labels</source>
        <translation>Labels importieren</translation>
    </message>
    <message>
        <source>Import as suggestions</source>
        <translation>Als Vorschläge importieren</translation>
    </message>
    <message>
        <source>Label and zip files (*.%1);;All files (*)</source>
        <translation>Label- und ZIP-Dateien (*.%1);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Choose the other project&apos;s folder</source>
        <translation>Ordner des anderen Projekts wählen</translation>
    </message>
    <message>
        <source>Choose the folder that the images have moved to</source>
        <translation>Ordner wählen, in den die Bilder verschoben wurden</translation>
    </message>
    <message>
        <source>Relink</source>
        <translation>Neu verknüpfen</translation>
    </message>
</context>
<context>
    <name>boxwright::InsideView</name>
    <message>
        <source>The cell&apos;s numbers</source>
        <translation>Werte der Zelle</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Ausgabe</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Soll</translation>
    </message>
    <message>
        <source>Confidence</source>
        <translation>Konfidenz</translation>
    </message>
    <message>
        <source>NMS IoU</source>
        <translation>NMS-IoU</translation>
    </message>
    <message>
        <source>Kept and suppressed boxes</source>
        <translation>Behaltene und unterdrückte Boxen</translation>
    </message>
    <message>
        <source>Kept</source>
        <translation>Behalten</translation>
    </message>
    <message>
        <source>Suppressed</source>
        <translation>Unterdrückt</translation>
    </message>
    <message>
        <source>Draws the lines between the cells</source>
        <translation>Zeichnet die Linien zwischen den Zellen</translation>
    </message>
    <message>
        <source>Which grid</source>
        <translation>Raster</translation>
    </message>
    <message>
        <source>This model predicts on several grids: fine ones for small objects, coarse for large</source>
        <translation>Dieses Modell nutzt mehrere Raster: feine für kleine Objekte, grobe für große</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Karte</translation>
    </message>
    <message>
        <source>Colours each cell by how sure it is, or by its class</source>
        <translation>Färbt jede Zelle nach ihrer Konfidenz oder ihrer Klasse</translation>
    </message>
    <message>
        <source>No map</source>
        <translation>Keine Karte</translation>
    </message>
    <message>
        <source>Confidence map</source>
        <translation>Konfidenzkarte</translation>
    </message>
    <message>
        <source>Class map</source>
        <translation>Klassenkarte</translation>
    </message>
    <message>
        <source>Boxes</source>
        <translation>Boxen</translation>
    </message>
    <message>
        <source>Shows all boxes that the cells propose, or those that NMS keeps</source>
        <translation>Zeigt alle Boxen der Zellen oder nur die, die NMS behält</translation>
    </message>
    <message>
        <source>No boxes</source>
        <translation>Keine Boxen</translation>
    </message>
    <message>
        <source>After NMS</source>
        <translation>Nach NMS</translation>
    </message>
    <message>
        <source>Before NMS</source>
        <translation>Vor NMS</translation>
    </message>
    <message>
        <source>Shows the labels, and a dot in each cell that is to learn one</source>
        <translation>Die Labels zeigen, mit einem Punkt in jeder Zelle, die eines lernen soll</translation>
    </message>
    <message>
        <source>A dash marks a number that the loss leaves alone</source>
        <translation>Ein Strich steht für einen Wert, der nicht in den Verlust eingeht</translation>
    </message>
    <message>
        <source>Boxes that score this or less are dropped before NMS</source>
        <translation>Boxen mit höchstens dieser Konfidenz werden vor der NMS verworfen</translation>
    </message>
    <message>
        <source>A box is suppressed when it overlaps a better one this much or more</source>
        <translation>Eine Box wird unterdrückt, wenn sie eine bessere mindestens so stark überlappt</translation>
    </message>
    <message>
        <source>Choose a box to see only it and those that it suppressed</source>
        <translation>Eine Box wählen, um nur sie und die von ihr unterdrückten zu sehen</translation>
    </message>
    <message>
        <source>Click a cell to see what it predicts, and what it should.</source>
        <translation>Klicken Sie auf eine Zelle, um Vorhersage und Sollwerte zu sehen.</translation>
    </message>
    <message>
        <source>White boxes are labels, and a dot marks each cell that is to learn one. Dashed boxes are kept by NMS, and dotted ones suppressed.</source>
        <translation>Weiße Boxen sind Labels; ein Punkt markiert jede Zelle, die eines lernen soll. Gestrichelte Boxen behält die NMS, gepunktete unterdrückt sie.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln object(s) share a cell with another, and are lost: no cell learns them.</source>
        <translation>
            <numerusform>%Ln Objekt teilt seine Zelle mit einem anderen und geht verloren: Keine Zelle lernt es.</numerusform>
            <numerusform>%Ln Objekte teilen ihre Zelle mit einem anderen und gehen verloren: Keine Zelle lernt sie.</numerusform>
        </translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>Raster</translation>
    </message>
    <message>
        <source>Responsible cells</source>
        <translation>Zuständige Zellen</translation>
    </message>
</context>
<context>
    <name>boxwright::ItemView</name>
    <message>
        <source>All boxes</source>
        <translation>Alle Boxen</translation>
    </message>
    <message>
        <source>Edit labels</source>
        <translation>Bearbeiten</translation>
    </message>
    <message>
        <source>Add label</source>
        <translation>Neues Label</translation>
    </message>
    <message>
        <source>The prediction becomes a new label</source>
        <translation>Die Vorhersage wird zu einem neuen Label</translation>
    </message>
    <message>
        <source>Take box</source>
        <translation>Box nehmen</translation>
    </message>
    <message>
        <source>The label takes the prediction&apos;s box</source>
        <translation>Das Label übernimmt die Box der Vorhersage</translation>
    </message>
    <message>
        <source>Take class</source>
        <translation>Klasse nehmen</translation>
    </message>
    <message>
        <source>The label takes the prediction&apos;s class</source>
        <translation>Das Label übernimmt die Klasse der Vorhersage</translation>
    </message>
    <message>
        <source>Delete label</source>
        <translation>Label löschen</translation>
    </message>
    <message>
        <source>The label is removed</source>
        <translation>Das Label wird entfernt</translation>
    </message>
    <message>
        <source>Model is wrong</source>
        <translation>Modell irrt</translation>
    </message>
    <message>
        <source>The labels stay, and this leaves the queue for good. Press it again to take that back.</source>
        <translation>Die Labels bleiben, und der Eintrag verlässt die Prüfliste dauerhaft. Erneutes Drücken nimmt das zurück.</translation>
    </message>
    <message>
        <source>There is nothing here. Choose another list, or lower the confidence.</source>
        <translation>Hier ist nichts. Wählen Sie eine andere Liste oder senken Sie die Konfidenz.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln hit(s)</source>
        <translation>
            <numerusform>%Ln Treffer</numerusform>
            <numerusform>%Ln Treffer</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln false alarm(s)</source>
        <translation>
            <numerusform>%Ln Fehlalarm</numerusform>
            <numerusform>%Ln Fehlalarme</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln miss(es)</source>
        <translation>
            <numerusform>%Ln übersehen</numerusform>
            <numerusform>%Ln übersehen</numerusform>
        </translation>
    </message>
    <message>
        <source>Click a box to judge it.</source>
        <translation>Klicken Sie auf eine Box, um sie zu beurteilen.</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <comment>a kind of error, and a sentence on it</comment>
        <translation>%1. %2</translation>
    </message>
</context>
<context>
    <name>boxwright::KeySheet</name>
    <message>
        <source>Keys</source>
        <translation>Tastenkürzel</translation>
    </message>
</context>
<context>
    <name>boxwright::LabelPage</name>
    <message>
        <source>Reopen</source>
        <translation>Wieder öffnen</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>No images to label</source>
        <translation>Keine Bilder zum Labeln</translation>
    </message>
    <message>
        <source>Add images on the Images page, or widen its filter.</source>
        <translation>Fügen Sie auf der Seite „Bilder“ Bilder hinzu oder lockern Sie dort den Filter.</translation>
    </message>
    <message>
        <source>Mark done and go on</source>
        <translation>Als fertig markieren und weiter</translation>
    </message>
    <message>
        <source>Accept all suggestions, mark done and go on</source>
        <translation>Alle Vorschläge annehmen, als fertig markieren und weiter</translation>
    </message>
    <message>
        <source>1 to 9, 0</source>
        <translation>1 bis 9, 0</translation>
    </message>
    <message>
        <source>Pick a class, also for the selection</source>
        <translation>Klasse wählen, auch für die Auswahl</translation>
    </message>
    <message>
        <source>Find or add a class</source>
        <translation>Klasse suchen oder anlegen</translation>
    </message>
    <message>
        <source>Repeat the previous image&apos;s boxes</source>
        <translation>Boxen des vorherigen Bildes übernehmen</translation>
    </message>
    <message>
        <source>Add a box in the middle, for the arrows to shape</source>
        <translation>Box in der Mitte anlegen, zum Formen mit den Pfeiltasten</translation>
    </message>
    <message>
        <source>Draw by clicking four extreme points</source>
        <translation>Durch Klicken auf vier Extrempunkte zeichnen</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>Bilder</translation>
    </message>
    <message>
        <source>Mark this image in progress, so that it does not train</source>
        <translation>Dieses Bild als „In Arbeit“ markieren, damit es nicht ins Training eingeht</translation>
    </message>
    <message>
        <source>Every object has its box: let this image train, and go to the next (Enter)</source>
        <translation>Jedes Objekt hat seine Box: Bild fürs Training freigeben und zum nächsten gehen (Eingabe)</translation>
    </message>
    <message>
        <source>Click an object, or drag roughly · wheel: part or whole · Shift+click adds, right-click cuts · with Ctrl: select, draw by hand, zoom</source>
        <translation>Objekt anklicken oder grob umziehen · Mausrad: Teil oder Ganzes · Umschalt+Klick fügt hinzu, Rechtsklick schneidet ab · mit Strg: auswählen, von Hand zeichnen, zoomen</translation>
    </message>
    <message>
        <source>Drag to draw · click to select · digits pick the class · A and D change image · Enter marks it done · ? lists all keys</source>
        <translation>Ziehen zeichnet · Klick wählt aus · Ziffern wählen die Klasse · A und D wechseln das Bild · Eingabe: fertig · ? zeigt alle Tasten</translation>
    </message>
    <message>
        <source>Boxes</source>
        <translation>Boxen</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>Change box</source>
        <translation>Box ändern</translation>
    </message>
    <message>
        <source>Change class</source>
        <translation>Klasse ändern</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 von %L2</translation>
    </message>
    <message>
        <source>The file has changed: check its boxes</source>
        <translation>Die Datei wurde geändert: Boxen prüfen</translation>
    </message>
    <message>
        <source>An earlier state. Restore it, or pick the top row to edit.</source>
        <translation>Ein früherer Stand. Stellen Sie ihn wieder her oder wählen Sie zum Bearbeiten die oberste Zeile.</translation>
    </message>
    <message>
        <source>Repeat boxes</source>
        <translation>Boxen übernehmen</translation>
    </message>
    <message numerus="yes">
        <source>This image has %Ln suggestion(s) and no label. Press Shift+Enter to accept and go on, or Enter again if it is empty.</source>
        <translation>
            <numerusform>Dieses Bild hat %Ln Vorschlag und kein Label. Umschalt+Eingabe nimmt ihn an und geht weiter; ist das Bild leer, drücken Sie noch einmal Eingabe.</numerusform>
            <numerusform>Dieses Bild hat %Ln Vorschläge und kein Label. Umschalt+Eingabe nimmt sie an und geht weiter; ist das Bild leer, drücken Sie noch einmal Eingabe.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is nothing to accept here. Draw the boxes, or press Enter if the image is empty.</source>
        <translation>Hier gibt es nichts anzunehmen. Zeichnen Sie die Boxen, oder drücken Sie Eingabe, wenn das Bild leer ist.</translation>
    </message>
    <message>
        <source>That was the last image of the list. The Train page can now learn from the done ones.</source>
        <translation>Das war das letzte Bild der Liste. Auf der Seite „Training“ kann das Modell jetzt aus den fertigen Bildern lernen.</translation>
    </message>
</context>
<context>
    <name>boxwright::Learner</name>
    <message>
        <source>Learning goes on without the images that cannot be read.</source>
        <translation>Das Lernen geht ohne die nicht lesbaren Bilder weiter.</translation>
    </message>
    <message>
        <source>Learning has stopped. %1</source>
        <translation>Das Lernen wurde gestoppt. %1</translation>
    </message>
    <message numerus="yes">
        <source>Round %1, on %Ln image(s): val mAP %2.</source>
        <translation>
            <numerusform>Runde %1 mit %Ln Bild: val-mAP %2.</numerusform>
            <numerusform>Runde %1 mit %Ln Bildern: val-mAP %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>Learning…</source>
        <translation>Lernt…</translation>
    </message>
    <message>
        <source>Waiting for the run on the Train page.</source>
        <translation>Wartet auf den Lauf auf der Seite „Training“.</translation>
    </message>
    <message>
        <source>Waiting for more done images.</source>
        <translation>Wartet auf weitere fertige Bilder.</translation>
    </message>
</context>
<context>
    <name>boxwright::LevelsPanel</name>
    <message>
        <source>Black</source>
        <translation>Schwarz</translation>
    </message>
    <message>
        <source>White</source>
        <translation>Weiß</translation>
    </message>
    <message>
        <source>Measure the range from the images again</source>
        <translation>Den Bereich wieder an den Bildern messen</translation>
    </message>
    <message>
        <source>From black to white, in images of over 8 bits. A model keeps the range that it trained with.</source>
        <translation>Von Schwarz bis Weiß, in Bildern mit mehr als 8 Bit. Ein Modell behält den Bereich, mit dem es trainiert wurde.</translation>
    </message>
    <message>
        <source>Pixel values</source>
        <translation>Pixelwerte</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>Auto</translation>
    </message>
</context>
<context>
    <name>boxwright::MainWindow</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;New project…</source>
        <translation>&amp;Neues Projekt…</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>Open the &amp;sample project</source>
        <translation>Beis&amp;pielprojekt öffnen</translation>
    </message>
    <message>
        <source>Learn &amp;YOLOv1 on the sample</source>
        <translation>&amp;YOLOv1 am Beispiel lernen</translation>
    </message>
    <message>
        <source>&amp;Add images…</source>
        <translation>Bilder &amp;hinzufügen…</translation>
    </message>
    <message>
        <source>Add &amp;video…</source>
        <translation>&amp;Video hinzufügen…</translation>
    </message>
    <message>
        <source>Rescan &amp;folders</source>
        <translation>&amp;Ordner neu einlesen</translation>
    </message>
    <message>
        <source>Relin&amp;k moved images…</source>
        <translation>Verschobene Bilder ver&amp;knüpfen…</translation>
    </message>
    <message>
        <source>&amp;Merge another project…</source>
        <translation>Mit &amp;anderem Projekt zusammenführen…</translation>
    </message>
    <message>
        <source>&amp;Import labels or a zip file…</source>
        <translation>Labels oder ZIP &amp;importieren…</translation>
    </message>
    <message>
        <source>Import as s&amp;uggestions…</source>
        <translation>Als Vorschläge importi&amp;eren…</translation>
    </message>
    <message>
        <source>Add a mode&amp;l…</source>
        <translation>Mode&amp;ll hinzufügen…</translation>
    </message>
    <message>
        <source>Import &amp;predictions…</source>
        <translation>Vo&amp;rhersagen importieren…</translation>
    </message>
    <message>
        <source>&amp;Export labels</source>
        <translation>Labels e&amp;xportieren</translation>
    </message>
    <message>
        <source>Export the mo&amp;del…</source>
        <translation>&amp;Modell exportieren…</translation>
    </message>
    <message>
        <source>Save a repor&amp;t…</source>
        <translation>Berich&amp;t speichern…</translation>
    </message>
    <message>
        <source>Take over editin&amp;g…</source>
        <translation>Bearbeitun&amp;g übernehmen…</translation>
    </message>
    <message>
        <source>Restore a &amp;backup…</source>
        <translation>&amp;Sicherung wiederherstellen…</translation>
    </message>
    <message>
        <source>&amp;Close project</source>
        <translation>Projekt s&amp;chließen</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Images</source>
        <translation>&amp;Bilder</translation>
    </message>
    <message>
        <source>&amp;Label</source>
        <translation>&amp;Labeln</translation>
    </message>
    <message>
        <source>&amp;Train</source>
        <translation>&amp;Training</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <translation>&amp;Prüfen</translation>
    </message>
    <message>
        <source>&amp;Detect</source>
        <translation>&amp;Erkennen</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>&amp;Undo: %1</source>
        <translation>&amp;Rückgängig: %1</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Wiederholen</translation>
    </message>
    <message>
        <source>&amp;Redo: %1</source>
        <translation>&amp;Wiederholen: %1</translation>
    </message>
    <message>
        <source>%1 (read-only)</source>
        <translation>%1 (schreibgeschützt)</translation>
    </message>
    <message>
        <source>%1 The project is open for reading only.</source>
        <translation>%1 Das Projekt ist nur zum Lesen geöffnet.</translation>
    </message>
    <message>
        <source>Restored the backup of %1.</source>
        <translation>Sicherung vom %1 wiederhergestellt.</translation>
    </message>
    <message>
        <source>Take over editing</source>
        <translation>Bearbeitung übernehmen</translation>
    </message>
    <message>
        <source>A Boxwright on %1 has locked this project. If it is still running, it can save no more edits once you take over.</source>
        <translation>Ein Boxwright auf %1 hat dieses Projekt gesperrt. Falls es noch läuft, kann es nach der Übernahme keine Änderungen mehr speichern.</translation>
    </message>
    <message>
        <source>Take over</source>
        <translation>Übernehmen</translation>
    </message>
    <message>
        <source>Drawing the sample project&apos;s scenes…</source>
        <translation>Szenen des Beispielprojekts werden gezeichnet…</translation>
    </message>
    <message>
        <source>The sample project is ready. Open it from the File menu.</source>
        <translation>Das Beispielprojekt ist fertig. Öffnen Sie es im Menü Datei.</translation>
    </message>
    <message>
        <source>Most of these scenes are labelled. Go to Train and press Start training, or draw on the rest under Label.</source>
        <translation>Die meisten dieser Szenen sind gelabelt. Klicken Sie unter „Training“ auf „Training starten“ oder bearbeiten Sie die übrigen unter „Labeln“.</translation>
    </message>
    <message>
        <source>Name the new project&apos;s folder</source>
        <translation>Ordner des neuen Projekts benennen</translation>
    </message>
    <message>
        <source>My project</source>
        <translation>Mein Projekt</translation>
    </message>
    <message>
        <source>Open a project&apos;s folder</source>
        <translation>Projektordner öffnen</translation>
    </message>
</context>
<context>
    <name>boxwright::ModelChooser</name>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>The model that looks for objects</source>
        <translation>Das Modell, das nach Objekten sucht</translation>
    </message>
    <message>
        <source>Current: run %1</source>
        <translation>Aktuell: Lauf %1</translation>
    </message>
    <message>
        <source>No model yet</source>
        <translation>Noch kein Modell</translation>
    </message>
    <message>
        <source>Run %1, %2</source>
        <translation>Lauf %1, %2</translation>
    </message>
    <message>
        <source>A file…</source>
        <translation>Datei…</translation>
    </message>
    <message>
        <source>Choose a model</source>
        <translation>Modell wählen</translation>
    </message>
    <message>
        <source>Models (*.onnx *.safetensors *.pt)</source>
        <translation>Modelle (*.onnx *.safetensors *.pt)</translation>
    </message>
</context>
<context>
    <name>boxwright::ModelFlow</name>
    <message>
        <source>Add a model</source>
        <translation>Modell hinzufügen</translation>
    </message>
    <message>
        <source>Models (*.onnx *.safetensors *.pt)</source>
        <translation>Modelle (*.onnx *.safetensors *.pt)</translation>
    </message>
    <message>
        <source>Make it the current model, which suggests boxes</source>
        <translation>Zum aktuellen Modell machen, das Boxen vorschlägt</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message numerus="yes">
        <source>A detector of %Ln class(es)</source>
        <translation>
            <numerusform>Ein Detektor mit %Ln Klasse</numerusform>
            <numerusform>Ein Detektor mit %Ln Klassen</numerusform>
        </translation>
    </message>
    <message>
        <source>It takes %1×%2 images. Tick the classes to use, and give each its name in the project. Several may share one.</source>
        <translation>Es nimmt Bilder von %1×%2. Haken Sie die gewünschten Klassen an und geben Sie jeder ihren Namen im Projekt. Mehrere dürfen sich einen teilen.</translation>
    </message>
    <message>
        <source>Add the model&apos;s classes</source>
        <translation>Klassen des Modells hinzufügen</translation>
    </message>
</context>
<context>
    <name>boxwright::NoticeBar</name>
    <message>
        <source>Notice</source>
        <translation>Hinweis</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Details</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>boxwright::Notices</name>
    <message numerus="yes">
        <source>%Ln problem(s) found.</source>
        <translation>
            <numerusform>%Ln Problem gefunden.</numerusform>
            <numerusform>%Ln Probleme gefunden.</numerusform>
        </translation>
    </message>
    <message>
        <source>Wait until the running job has finished.</source>
        <translation>Warten Sie, bis der laufende Vorgang beendet ist.</translation>
    </message>
</context>
<context>
    <name>boxwright::ObjectGrid</name>
    <message>
        <source>Objects</source>
        <translation>Objekte</translation>
    </message>
    <message>
        <source>Change class…</source>
        <translation>Klasse ändern…</translation>
    </message>
    <message>
        <source>Give the selected boxes this class:</source>
        <translation>Den ausgewählten Boxen diese Klasse geben:</translation>
    </message>
    <message>
        <source>Delete boxes</source>
        <translation>Boxen löschen</translation>
    </message>
    <message>
        <source>Change class</source>
        <translation>Klasse ändern</translation>
    </message>
</context>
<context>
    <name>boxwright::OrderChooser</name>
    <message>
        <source>Order</source>
        <translation>Reihenfolge</translation>
    </message>
    <message>
        <source>The order of the images on the Images and Label pages</source>
        <translation>Die Reihenfolge der Bilder auf den Seiten Bilder und Labeln</translation>
    </message>
    <message>
        <source>As added</source>
        <translation>Wie hinzugefügt</translation>
    </message>
    <message>
        <source>What next</source>
        <translation>Was als Nächstes</translation>
    </message>
    <message>
        <source>First the unfinished images that the model is unsure of, and that differ from the done ones</source>
        <translation>Zuerst die unfertigen Bilder, bei denen das Modell unsicher ist und die sich von den fertigen unterscheiden</translation>
    </message>
    <message>
        <source>What hurts</source>
        <translation>Was schadet</translation>
    </message>
    <message>
        <source>First the done images with the highest training loss, which often have a wrong label</source>
        <translation>Zuerst die fertigen Bilder mit dem höchsten Trainingsverlust, die oft ein falsches Label haben</translation>
    </message>
    <message>
        <source>Highest score</source>
        <translation>Höchste Konfidenz</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Ordner</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>Split</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Klasse</translation>
    </message>
    <message>
        <source>Most boxes</source>
        <translation>Meiste Boxen</translation>
    </message>
    <message>
        <source>Smallest box</source>
        <translation>Kleinste Box</translation>
    </message>
    <message>
        <source>Label origin</source>
        <translation>Labelherkunft</translation>
    </message>
    <message>
        <source>Reverse the order</source>
        <translation>Reihenfolge umkehren</translation>
    </message>
</context>
<context>
    <name>boxwright::Overview</name>
    <message>
        <source>Confidence %1</source>
        <translation>Konfidenz %1</translation>
    </message>
    <message>
        <source>Error types</source>
        <translation>Fehlertypen</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>dAP50</source>
        <translation>dAP50</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>Recall by size</source>
        <translation>Recall nach Größe</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Recall</source>
        <translation>Recall</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>Übersehen</translation>
    </message>
    <message>
        <source>Whole images</source>
        <translation>Ganze Bilder</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>Klassen</translation>
    </message>
    <message>
        <source>Standard scores</source>
        <translation>Standardmetriken</translation>
    </message>
    <message>
        <source>By confidence</source>
        <translation>Nach Konfidenz</translation>
    </message>
    <message>
        <source>Click to take a threshold and see its errors.</source>
        <translation>Ein Klick übernimmt eine Schwelle und zeigt ihre Fehler.</translation>
    </message>
    <message>
        <source>Precision against recall</source>
        <translation>Präzision über Recall</translation>
    </message>
    <message>
        <source>The nearer the top right corner, the better.</source>
        <translation>Je näher an der Ecke oben rechts, desto besser.</translation>
    </message>
    <message>
        <source>Class of the curves</source>
        <translation>Klasse der Kurven</translation>
    </message>
    <message>
        <source>Draws the curves for one class, or for all</source>
        <translation>Zeichnet die Kurven für eine Klasse oder für alle</translation>
    </message>
    <message>
        <source>All classes</source>
        <translation>Alle Klassen</translation>
    </message>
    <message>
        <source>The bar is the mAP50 that fixing only this type would gain, over all confidences. The count is at your thresholds.</source>
        <translation>Der Balken zeigt den Gewinn an mAP50, wenn nur dieser Typ behoben würde, über alle Konfidenzen. Die Anzahl gilt für Ihre Schwellen.</translation>
    </message>
    <message>
        <source>If small objects lag, train at a larger input size.</source>
        <translation>Fallen kleine Objekte ab, trainieren Sie mit größerer Eingabe.</translation>
    </message>
    <message>
        <source>An image is flagged when the model finds anything in it.</source>
        <translation>Ein Bild löst Alarm aus, wenn das Modell darin irgendetwas findet.</translation>
    </message>
    <message>
        <source>Labels down the side, predictions along the top.</source>
        <translation>Labels in den Zeilen, Vorhersagen in den Spalten.</translation>
    </message>
    <message>
        <source>No threshold changes the three APs.</source>
        <translation>Die drei APs hängen von keiner Schwelle ab.</translation>
    </message>
    <message>
        <source>COCO&apos;s twelve figures and VOC&apos;s two.</source>
        <translation>Die zwölf Kennzahlen von COCO und die zwei von VOC.</translation>
    </message>
</context>
<context>
    <name>boxwright::PinnedPanel</name>
    <message>
        <source>Epoch</source>
        <translation>Epoche</translation>
    </message>
    <message>
        <source>Go back through the epochs</source>
        <translation>Durch die Epochen zurückblättern</translation>
    </message>
    <message>
        <source>What it sees</source>
        <translation>Was es sieht</translation>
    </message>
    <message>
        <source>Look inside the model on this image</source>
        <translation>Bei diesem Bild ins Modell blicken</translation>
    </message>
    <message>
        <source>Predictions appear here after the first epoch.</source>
        <translation>Nach der ersten Epoche erscheinen hier Vorhersagen.</translation>
    </message>
    <message>
        <source>Epoch %1. Faint boxes are unsure.</source>
        <translation>Epoche %1. Blasse Boxen sind unsicher.</translation>
    </message>
    <message>
        <source>Epoch %1.</source>
        <translation>Epoche %1.</translation>
    </message>
</context>
<context>
    <name>boxwright::PlanView</name>
    <message>
        <source>Auto</source>
        <translation>Auto</translation>
    </message>
    <message>
        <source>Chosen from the labels, the length and this computer. You can set it above.</source>
        <translation>Anhand der Labels, der Dauer und dieses Rechners gewählt. Sie können den Wert oben festlegen.</translation>
    </message>
</context>
<context>
    <name>boxwright::PlotCursor</name>
    <message>
        <source>Chart</source>
        <translation>Diagramm</translation>
    </message>
</context>
<context>
    <name>boxwright::QueuePanel</name>
    <message>
        <source>What the queue holds</source>
        <translation>Inhalt der Prüfliste</translation>
    </message>
    <message>
        <source>Chooses the objects to go through</source>
        <translation>Wählt die Objekte, die durchgegangen werden</translation>
    </message>
    <message>
        <source>Queue</source>
        <translation>Prüfliste</translation>
    </message>
    <message numerus="yes">
        <source>The first %L1 of %Ln item(s)</source>
        <translation>
            <numerusform>Die ersten %L1 von %Ln Eintrag</numerusform>
            <numerusform>Die ersten %L1 von %Ln Einträgen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln item(s)</source>
        <translation>
            <numerusform>%Ln Eintrag</numerusform>
            <numerusform>%Ln Einträge</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>boxwright::RestoreDialog</name>
    <message>
        <source>Backups</source>
        <translation>Sicherungen</translation>
    </message>
    <message>
        <source>Made</source>
        <translation>Erstellt</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>Bilder</translation>
    </message>
    <message>
        <source>Boxes</source>
        <translation>Boxen</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Läufe</translation>
    </message>
    <message>
        <source>Restore a backup</source>
        <translation>Sicherung wiederherstellen</translation>
    </message>
    <message>
        <source>%1, before an update or a restore</source>
        <translation>%1, vor Update oder Wiederherstellung</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>There is no backup yet. One is made after the first import and each run, and every ten minutes while the project changes.</source>
        <translation>Es gibt noch keine Sicherung. Sie wird nach dem ersten Import und nach jedem Lauf angelegt und bei Änderungen alle zehn Minuten.</translation>
    </message>
    <message>
        <source>Images, labels and classes go back to how they were, and trained models stay. What the project holds now is kept among the backups.</source>
        <translation>Bilder, Labels und Klassen kehren zum damaligen Stand zurück, und trainierte Modelle bleiben. Der jetzige Stand des Projekts bleibt als Sicherung erhalten.</translation>
    </message>
    <message>
        <source>damaged</source>
        <translation>beschädigt</translation>
    </message>
</context>
<context>
    <name>boxwright::ResultBrowser</name>
    <message>
        <source>Show</source>
        <translation>Einblenden</translation>
    </message>
    <message>
        <source>Which results to show</source>
        <translation>Welche Ergebnisse gezeigt werden</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Reihenfolge</translation>
    </message>
    <message>
        <source>Results with an unsure box are often the most useful to label</source>
        <translation>Ergebnisse mit einer unsicheren Box lohnen das Labeln oft am meisten</translation>
    </message>
    <message>
        <source>As found</source>
        <translation>Wie gefunden</translation>
    </message>
    <message>
        <source>Most objects</source>
        <translation>Meiste Objekte</translation>
    </message>
    <message>
        <source>Surest</source>
        <translation>Am sichersten</translation>
    </message>
    <message>
        <source>Least sure</source>
        <translation>Am unsichersten</translation>
    </message>
    <message>
        <source>Images and frames</source>
        <translation>Bilder und Frames</translation>
    </message>
    <message>
        <source>Adds them to the project, with their boxes as suggestions. Photos stay where they are.</source>
        <translation>Fügt sie dem Projekt hinzu, mit ihren Boxen als Vorschlägen. Fotos bleiben, wo sie sind.</translation>
    </message>
    <message>
        <source>Add to the project</source>
        <translation>Zum Projekt hinzufügen</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>With objects</source>
        <translation>Mit Objekten</translation>
    </message>
    <message>
        <source>Without objects</source>
        <translation>Ohne Objekte</translation>
    </message>
    <message>
        <source>Selected (%L1)</source>
        <translation>Ausgewählte (%L1)</translation>
    </message>
    <message>
        <source>All shown (%L1)</source>
        <translation>Alle gezeigten (%L1)</translation>
    </message>
</context>
<context>
    <name>boxwright::ResultsPanel</name>
    <message>
        <source>Confidence</source>
        <translation>Konfidenz</translation>
    </message>
    <message>
        <source>Use the model&apos;s own</source>
        <translation>Wie im Modell</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>Objekte</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Klasse</translation>
    </message>
    <message>
        <source>Here</source>
        <translation>Hier</translation>
    </message>
    <message>
        <source>In all</source>
        <translation>Gesamt</translation>
    </message>
    <message>
        <source>Save results…</source>
        <translation>Ergebnisse speichern…</translation>
    </message>
    <message>
        <source>Boxes that score this or less are hidden, and neither counted nor saved</source>
        <translation>Boxen mit höchstens dieser Konfidenz werden ausgeblendet und weder gezählt noch gespeichert</translation>
    </message>
    <message>
        <source>Goes back to the confidence that is saved in the model</source>
        <translation>Zur im Modell gespeicherten Konfidenz zurückkehren</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Boxes as JSON</source>
        <translation>Boxen als JSON</translation>
    </message>
    <message>
        <source>Every box with its class and score</source>
        <translation>Jede Box mit Klasse und Konfidenz</translation>
    </message>
    <message>
        <source>Counts as CSV</source>
        <translation>Zählung als CSV</translation>
    </message>
    <message>
        <source>A row for each image or frame, for a spreadsheet</source>
        <translation>Eine Zeile pro Bild oder Frame, für die Tabellenkalkulation</translation>
    </message>
    <message>
        <source>YOLO labels</source>
        <translation>YOLO-Labels</translation>
    </message>
    <message>
        <source>A text file for each image or frame</source>
        <translation>Eine Textdatei pro Bild oder Frame</translation>
    </message>
    <message>
        <source>Pictures with boxes</source>
        <translation>Bilder mit Boxen</translation>
    </message>
    <message>
        <source>Copies of the images and videos, with the boxes drawn on them</source>
        <translation>Kopien der Bilder und Videos mit eingezeichneten Boxen</translation>
    </message>
    <message>
        <source>by class</source>
        <translation>je Klasse</translation>
    </message>
    <message>
        <source>Save into a new folder</source>
        <translation>In einem neuen Ordner speichern</translation>
    </message>
</context>
<context>
    <name>boxwright::ReviewPage</name>
    <message>
        <source>Run</source>
        <translation>Lauf</translation>
    </message>
    <message>
        <source>Whose predictions are reviewed</source>
        <translation>Wessen Vorhersagen geprüft werden</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>Split</translation>
    </message>
    <message>
        <source>Which images are reviewed</source>
        <translation>Welche Bilder geprüft werden</translation>
    </message>
    <message>
        <source>Crops of the queue</source>
        <translation>Ausschnitte der Prüfliste</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>Bild</translation>
    </message>
    <message>
        <source>Crops</source>
        <translation>Ausschnitte</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Metriken</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Vergleich</translation>
    </message>
    <message>
        <source>Inside</source>
        <translation>Einblick</translation>
    </message>
    <message>
        <source>Current model (run %1)</source>
        <translation>Aktuelles Modell (Lauf %1)</translation>
    </message>
    <message>
        <source>No model to review yet</source>
        <translation>Noch kein Modell zum Prüfen</translation>
    </message>
    <message>
        <source>Train one on the Train page. Its hits, false alarms and misses then show here.</source>
        <translation>Trainieren Sie eines auf der Seite „Training“. Seine Treffer, Fehlalarme und übersehenen Objekte erscheinen dann hier.</translation>
    </message>
    <message>
        <source>Wrote %1.</source>
        <translation>%1 gespeichert.</translation>
    </message>
</context>
<context>
    <name>boxwright::ReviewSession</name>
    <message>
        <source>Scoring…</source>
        <translation>Wird bewertet…</translation>
    </message>
    <message>
        <source>The model is looking at the images.</source>
        <translation>Das Modell untersucht die Bilder.</translation>
    </message>
    <message>
        <source>Nothing to review</source>
        <translation>Nichts zu prüfen</translation>
    </message>
    <message>
        <source>Scoring was cancelled</source>
        <translation>Die Bewertung wurde abgebrochen</translation>
    </message>
    <message>
        <source>Run %1 now detects at these thresholds.</source>
        <translation>Lauf %1 erkennt jetzt mit diesen Schwellen.</translation>
    </message>
</context>
<context>
    <name>boxwright::RunPanel</name>
    <message>
        <source>Runs</source>
        <translation>Läufe</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Lauf</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>mAP</source>
        <translation>mAP</translation>
    </message>
    <message>
        <source>The current model, marked with a tick, is the best run unless you pin another</source>
        <translation>Das aktuelle Modell (mit Häkchen) ist der beste Lauf, sofern Sie keinen anderen anheften</translation>
    </message>
    <message>
        <source>damaged</source>
        <translation>beschädigt</translation>
    </message>
    <message>
        <source>Extend</source>
        <translation>Verlängern</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>Train this run further, on the labels it began with, for the length set below</source>
        <translation>Diesen Lauf mit seinen ursprünglichen Labels um die unten eingestellte Dauer weitertrainieren</translation>
    </message>
    <message>
        <source>Go on from this run&apos;s last checkpoint</source>
        <translation>Ab dem letzten Checkpoint dieses Laufs fortsetzen</translation>
    </message>
    <message>
        <source>Unpin</source>
        <translation>Lösen</translation>
    </message>
    <message>
        <source>Pin as current</source>
        <translation>Anheften</translation>
    </message>
</context>
<context>
    <name>boxwright::ScorePanel</name>
    <message>
        <source>Confidence</source>
        <translation>Konfidenz</translation>
    </message>
    <message>
        <source>Match IoU</source>
        <translation>Treffer-IoU</translation>
    </message>
    <message>
        <source>Counts</source>
        <translation>Zählung</translation>
    </message>
    <message>
        <source>By COCO&apos;s rules: the mean over classes and over IoU from 0.5 to 0.95. The sliders do not change it.</source>
        <translation>Nach den COCO-Regeln: das Mittel über die Klassen und über IoU von 0,5 bis 0,95. Die Regler ändern daran nichts.</translation>
    </message>
    <message>
        <source>Predictions that score this or less are hidden and not counted</source>
        <translation>Vorhersagen mit höchstens dieser Konfidenz werden ausgeblendet und nicht gezählt</translation>
    </message>
    <message>
        <source>How much a prediction must overlap a label of its class to be a hit</source>
        <translation>Wie stark eine Vorhersage ein Label ihrer Klasse überlappen muss, um als Treffer zu gelten</translation>
    </message>
    <message>
        <source>The most predictions that mAP counts for an image and class. COCO uses 100. Auto raises that when an image has more labels.</source>
        <translation>Wie viele Vorhersagen die mAP je Bild und Klasse höchstens zählt. COCO verwendet 100. Auto erhöht den Wert, wenn ein Bild mehr Labels hat.</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>Auto</translation>
    </message>
    <message>
        <source>Detections cap</source>
        <translation>Vorhersagelimit</translation>
    </message>
    <message>
        <source>mAP %1</source>
        <translation>mAP %1</translation>
    </message>
    <message>
        <source>mAP50 %1 · mAP75 %2</source>
        <translation>mAP50 %1 · mAP75 %2</translation>
    </message>
    <message>
        <source>by class</source>
        <translation>je Klasse</translation>
    </message>
    <message>
        <source>Hits</source>
        <translation>Treffer</translation>
    </message>
    <message>
        <source>False alarms</source>
        <translation>Fehlalarme</translation>
    </message>
    <message>
        <source>Misses</source>
        <translation>Übersehen</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>Präzision</translation>
    </message>
    <message>
        <source>Recall</source>
        <translation>Recall</translation>
    </message>
    <message>
        <source>F1</source>
        <translation>F1</translation>
    </message>
</context>
<context>
    <name>boxwright::SideRail</name>
    <message>
        <source>Pages</source>
        <translation>Seiten</translation>
    </message>
</context>
<context>
    <name>boxwright::Sparkline</name>
    <message>
        <source>Loss trend</source>
        <translation>Verlusttrend</translation>
    </message>
</context>
<context>
    <name>boxwright::StartChooser</name>
    <message>
        <source>Auto takes the built-in weights if the model has them. They need no download, and learn the most in a short run.</source>
        <translation>„Auto“ nimmt die eingebauten Gewichte, wenn das Modell welche hat. Sie brauchen keinen Download und lernen in einem kurzen Lauf am meisten.</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>Auto</translation>
    </message>
    <message>
        <source>A file…</source>
        <translation>Datei…</translation>
    </message>
    <message>
        <source>A model on huggingface.co…</source>
        <translation>Von huggingface.co…</translation>
    </message>
    <message>
        <source>Start from a file</source>
        <translation>Von einer Datei ausgehen</translation>
    </message>
    <message>
        <source>Weights (*.safetensors)</source>
        <translation>Gewichte (*.safetensors)</translation>
    </message>
    <message>
        <source>Start from a model on huggingface.co</source>
        <translation>Von einem Modell auf huggingface.co ausgehen</translation>
    </message>
    <message>
        <source>The id of a ResNet-18 or a Boxwright model:</source>
        <translation>Die ID eines ResNet-18 oder eines Boxwright-Modells:</translation>
    </message>
</context>
<context>
    <name>boxwright::StartPanel</name>
    <message>
        <source>Start training</source>
        <translation>Training starten</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stopp</translation>
    </message>
    <message>
        <source>Mark done</source>
        <translation>Als fertig markieren</translation>
    </message>
    <message>
        <source>Only done images train. An object without a box teaches the model to miss it.</source>
        <translation>Nur fertige Bilder gehen ins Training ein. Ein Objekt ohne Box lehrt das Modell, es zu übersehen.</translation>
    </message>
    <message>
        <source>The run keeps its checkpoint, and can be resumed</source>
        <translation>Der Lauf behält seinen Checkpoint und lässt sich fortsetzen</translation>
    </message>
    <message numerus="yes">
        <source>Mark %Ln image(s) in progress done</source>
        <translation>
            <numerusform>%Ln Bild in Arbeit auf „Fertig“</numerusform>
            <numerusform>%Ln Bilder in Arbeit auf „Fertig“</numerusform>
        </translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Saving the checkpoint…</source>
        <translation>Checkpoint wird gespeichert…</translation>
    </message>
</context>
<context>
    <name>boxwright::SummaryPanel</name>
    <message>
        <source>Splits</source>
        <translation>Splits</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>Split</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>Bilder</translation>
    </message>
    <message>
        <source>Warnings</source>
        <translation>Warnungen</translation>
    </message>
    <message>
        <source>None.</source>
        <translation>Keine.</translation>
    </message>
    <message>
        <source>Click one to see its images.</source>
        <translation>Ein Klick zeigt die betroffenen Bilder.</translation>
    </message>
</context>
<context>
    <name>boxwright::TaskStatus</name>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Working</source>
        <translation>Vorgang läuft</translation>
    </message>
</context>
<context>
    <name>boxwright::ThresholdChooser</name>
    <message>
        <source>Goal</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>What the threshold is chosen for</source>
        <translation>Wofür die Schwelle gewählt wird</translation>
    </message>
    <message>
        <source>Best F1</source>
        <translation>Bester F1</translation>
    </message>
    <message>
        <source>Precision ≥</source>
        <translation>Präzision ≥</translation>
    </message>
    <message>
        <source>Recall ≥</source>
        <translation>Recall ≥</translation>
    </message>
    <message>
        <source>At least</source>
        <translation>Mindestens</translation>
    </message>
    <message>
        <source>The precision or recall to reach</source>
        <translation>Zu erreichende Präzision oder zu erreichender Recall</translation>
    </message>
    <message>
        <source>Gives each class a threshold of its own. It takes a few dozen labels a class.</source>
        <translation>Jeder Klasse eine eigene Schwelle geben. Dafür braucht es einige Dutzend Labels pro Klasse.</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Sets the confidence that meets the goal on this split</source>
        <translation>Die Konfidenz einstellen, die das Ziel in diesem Split erreicht</translation>
    </message>
    <message>
        <source>The model will detect at the confidence that is set now</source>
        <translation>Das Modell erkennt künftig mit der jetzt eingestellten Konfidenz</translation>
    </message>
    <message>
        <source>Which threshold?</source>
        <translation>Welche Schwelle?</translation>
    </message>
    <message>
        <source>Imported predictions have no model to save it in.</source>
        <translation>Importierte Vorhersagen haben kein Modell, in dem sie sich speichern ließe.</translation>
    </message>
    <message>
        <source>The model detects at %1.</source>
        <translation>Das Modell erkennt ab %1.</translation>
    </message>
    <message>
        <source>The model detects at a threshold for each class.</source>
        <translation>Das Modell erkennt mit einer Schwelle je Klasse.</translation>
    </message>
    <message>
        <source>For each class</source>
        <translation>Je Klasse</translation>
    </message>
    <message>
        <source>Save in model</source>
        <translation>Speichern</translation>
    </message>
</context>
<context>
    <name>boxwright::ThumbnailGrid</name>
    <message>
        <source>Images</source>
        <translation>Bilder</translation>
    </message>
</context>
<context>
    <name>boxwright::TrainForm</name>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>The kind of network</source>
        <translation>Die Art des Netzes</translation>
    </message>
    <message>
        <source>Start from</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>ResNet-18 can do better on animals in clutter.</source>
        <translation>Bei Tieren vor unruhigem Hintergrund kann ResNet-18 besser sein.</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Dauer</translation>
    </message>
    <message>
        <source>The learning rate&apos;s schedule stretches to fit</source>
        <translation>Der Verlauf der Lernrate passt sich der Dauer an</translation>
    </message>
    <message>
        <source>Unit of length</source>
        <translation>Einheit der Dauer</translation>
    </message>
    <message>
        <source>Train for a time, or for so many passes through the images</source>
        <translation>Eine Zeit lang trainieren oder für so viele Durchgänge durch die Bilder</translation>
    </message>
    <message>
        <source>minutes</source>
        <translation>Minuten</translation>
    </message>
    <message>
        <source>epochs</source>
        <translation>Epochen</translation>
    </message>
    <message>
        <source>More settings</source>
        <translation>Weitere Einstellungen</translation>
    </message>
    <message>
        <source>New run</source>
        <translation>Neuer Lauf</translation>
    </message>
    <message>
        <source>Input size</source>
        <translation>Eingabegröße</translation>
    </message>
    <message>
        <source>The longer side that images are shrunk to. Small objects need more; time grows with its square.</source>
        <translation>Die längere Seite, auf die Bilder verkleinert werden. Kleine Objekte brauchen mehr; die Zeit wächst quadratisch.</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>Kacheln</translation>
    </message>
    <message>
        <source>Works at full resolution, in tiles of the input&apos;s size. Auto does so when shrinking would lose the objects.</source>
        <translation>In voller Auflösung mit Kacheln der Eingabegröße arbeiten. „Auto“ tut das, wenn die Objekte beim Verkleinern verloren gingen.</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>Auto</translation>
    </message>
    <message>
        <source>On</source>
        <translation>Ein</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Aus</translation>
    </message>
    <message>
        <source>Batch</source>
        <translation>Batch</translation>
    </message>
    <message>
        <source>Images a step. Memory grows with it.</source>
        <translation>Bilder pro Schritt. Der Speicherbedarf wächst mit.</translation>
    </message>
    <message>
        <source>Learning rate</source>
        <translation>Lernrate</translation>
    </message>
    <message>
        <source>The peak size of a step. Lower it if the loss jumps or turns infinite.</source>
        <translation>Die maximale Schrittgröße. Senken Sie sie, wenn der Verlust springt oder unendlich wird.</translation>
    </message>
    <message>
        <source>Confidence</source>
        <translation>Konfidenz</translation>
    </message>
    <message>
        <source>The model will drop boxes that score this or less.</source>
        <translation>Das Modell verwirft Boxen mit höchstens dieser Konfidenz.</translation>
    </message>
    <message>
        <source>NMS IoU</source>
        <translation>NMS-IoU</translation>
    </message>
    <message>
        <source>The model will drop a box that overlaps a better one this much or more.</source>
        <translation>Das Modell verwirft eine Box, die eine bessere mindestens so stark überlappt.</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Seed</translation>
    </message>
    <message>
        <source>Decides the first weights, the order of images and their changes.</source>
        <translation>Bestimmt die Anfangsgewichte, die Reihenfolge der Bilder und ihre Abwandlungen.</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>Gerät</translation>
    </message>
    <message>
        <source>Auto takes a CUDA GPU when there is one.</source>
        <translation>„Auto“ nutzt eine CUDA-GPU, falls vorhanden.</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>Zahlenformat</translation>
    </message>
    <message>
        <source>Auto takes bfloat16 where the hardware has it, which is faster.</source>
        <translation>„Auto“ nutzt das schnellere bfloat16, wenn die Hardware es unterstützt.</translation>
    </message>
    <message>
        <source>Flips</source>
        <translation>Spiegeln</translation>
    </message>
    <message>
        <source>Turn them off when left and right matter. Both ways suits views from above.</source>
        <translation>Ausschalten, wenn es auf links und rechts ankommt. „Beide Achsen“ eignet sich für Aufnahmen von oben.</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Aus</translation>
    </message>
    <message>
        <source>Left to right</source>
        <translation>Horizontal</translation>
    </message>
    <message>
        <source>Both ways</source>
        <translation>Beide Achsen</translation>
    </message>
    <message>
        <source>Vary brightness and saturation</source>
        <translation>Helligkeit/Sättigung variieren</translation>
    </message>
    <message>
        <source>Turn it off when a shade tells classes apart.</source>
        <translation>Ausschalten, wenn sich Klassen durch ihre Tönung unterscheiden.</translation>
    </message>
    <message>
        <source>Vary scale and position</source>
        <translation>Größe/Position variieren</translation>
    </message>
    <message>
        <source>Turn it off when size or place tells classes apart.</source>
        <translation>Ausschalten, wenn sich Klassen durch Größe oder Ort unterscheiden.</translation>
    </message>
    <message>
        <source>Suppress across classes</source>
        <translation>NMS klassenübergreifend</translation>
    </message>
    <message>
        <source>Of overlapping boxes, keep the best whatever their classes.</source>
        <translation>Von überlappenden Boxen die beste behalten, unabhängig von der Klasse.</translation>
    </message>
</context>
<context>
    <name>boxwright::TrainPage</name>
    <message>
        <source>No runs yet</source>
        <translation>Noch keine Läufe</translation>
    </message>
    <message>
        <source>Press Start training. Each part of the loss gets a live chart here, and you can go on labelling meanwhile.</source>
        <translation>Klicken Sie auf „Training starten“. Jeder Anteil des Verlusts erhält hier ein Live-Diagramm, und Sie können währenddessen weiterlabeln.</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>Diagramme</translation>
    </message>
    <message>
        <source>Inside</source>
        <translation>Einblick</translation>
    </message>
    <message>
        <source>This model was trained elsewhere</source>
        <translation>Dieses Modell wurde anderswo trainiert</translation>
    </message>
    <message>
        <source>It has no charts. It can suggest boxes and detect, and Review scores it.</source>
        <translation>Es hat keine Diagramme. Es kann Boxen vorschlagen und erkennen, und Prüfen bewertet es.</translation>
    </message>
    <message>
        <source>Run %1 · %2 · %3</source>
        <translation>Lauf %1 · %2 · %3</translation>
    </message>
</context>
<context>
    <name>boxwright::TrainingSession</name>
    <message numerus="yes">
        <source>Training goes on without %Ln image(s) that cannot be read.</source>
        <translation>
            <numerusform>Das Training geht ohne %Ln nicht lesbares Bild weiter.</numerusform>
            <numerusform>Das Training geht ohne %Ln nicht lesbare Bilder weiter.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>boxwright::Visibility</name>
    <message>
        <source>Show</source>
        <translation>Einblenden</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>Ausblenden</translation>
    </message>
    <message>
        <source>Unlock</source>
        <translation>Entsperren</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>Sperren</translation>
    </message>
</context>
<context>
    <name>boxwright::WelcomePage</name>
    <message>
        <source>Recent projects</source>
        <translation>Zuletzt geöffnete Projekte</translation>
    </message>
    <message>
        <source>Boxwright</source>
        <translation>Boxwright</translation>
    </message>
    <message>
        <source>Draw boxes, train a detector, see its errors, fix the labels, and go round again.</source>
        <translation>Boxen zeichnen, einen Detektor trainieren, seine Fehler sehen, Labels korrigieren – und wieder von vorn.</translation>
    </message>
    <message>
        <source>New project…</source>
        <translation>Neues Projekt…</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Öffnen…</translation>
    </message>
    <message>
        <source>Try the sample project</source>
        <translation>Beispielprojekt ausprobieren</translation>
    </message>
    <message>
        <source>Labelled scenes of nuts, bolts and washers, ready to train on</source>
        <translation>Gelabelte Szenen mit Muttern, Schrauben und Unterlegscheiben, bereit fürs Training</translation>
    </message>
    <message>
        <source>Learn YOLOv1</source>
        <translation>YOLOv1 verstehen</translation>
    </message>
    <message>
        <source>Watch a 7×7 grid learn the sample project, cell by cell</source>
        <translation>Zusehen, wie ein 7×7-Raster Zelle für Zelle das Beispielprojekt lernt</translation>
    </message>
</context>
<context>
    <name>boxwright::Workspace</name>
    <message>
        <source>Images</source>
        <translation>Bilder</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Labeln</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>Training</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Prüfen</translation>
    </message>
    <message>
        <source>Detect</source>
        <translation>Erkennen</translation>
    </message>
    <message>
        <source>Import predictions for the split that Review shows</source>
        <translation>Vorhersagen für den unter „Prüfen“ gezeigten Split importieren</translation>
    </message>
    <message>
        <source>COCO results (*.json)</source>
        <translation>COCO-Ergebnisse (*.json)</translation>
    </message>
    <message>
        <source>Save a report</source>
        <translation>Bericht speichern</translation>
    </message>
    <message>
        <source>Web page (*.html)</source>
        <translation>Webseite (*.html)</translation>
    </message>
</context>
</TS>
