<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>AddModel</name>
    <message>
        <source>The model has no class named “%1”.</source>
        <translation>该模型没有名为“%1”的类别。</translation>
    </message>
    <message>
        <source>No class of %1 is a class of the project, so it would find nothing. Map at least one of these: %2.</source>
        <translation>%1 的类别都不是项目的类别，因此它不会找到任何目标。请至少映射其中一个：%2。</translation>
    </message>
    <message numerus="yes">
        <source>Run %1 is the model %2, with %Ln class(es).</source>
        <translation>
            <numerusform>运行 %1 是模型 %2，含 %Ln 个类别。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out %Ln other class(es).</source>
        <translation>
            <numerusform>已略去其他 %Ln 个类别。</numerusform>
        </translation>
    </message>
    <message>
        <source>It is the current model.</source>
        <translation>它是当前模型。</translation>
    </message>
    <message>
        <source>Pin it to make it the current model.</source>
        <translation>将其固定即可设为当前模型。</translation>
    </message>
</context>
<context>
    <name>AddResults</name>
    <message>
        <source>Adding results</source>
        <translation>正在添加结果</translation>
    </message>
    <message numerus="yes">
        <source>Left out %Ln box(es) of classes that the project does not have.</source>
        <translation>
            <numerusform>已略去 %Ln 个框，项目中没有其类别。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Audit</name>
    <message>
        <source>There are no done images for run %1 to audit.</source>
        <translation>没有可供运行 %1 核查的已完成图像。</translation>
    </message>
</context>
<context>
    <name>BackupJob</name>
    <message>
        <source>No backup could be made. %1</source>
        <translation>无法创建备份。%1</translation>
    </message>
</context>
<context>
    <name>Backups</name>
    <message>
        <source>Cannot write %1: %2.</source>
        <translation>无法写入 %1：%2。</translation>
    </message>
    <message>
        <source>%1 is open in another Boxwright, perhaps for training. Close that first.</source>
        <translation>%1 已在另一个 Boxwright 中打开，可能正在训练。请先将其关闭。</translation>
    </message>
</context>
<context>
    <name>BestRun</name>
    <message>
        <source>The best confidences were not saved. %1</source>
        <translation>未能保存最佳置信度。%1</translation>
    </message>
</context>
<context>
    <name>ClassEdits</name>
    <message>
        <source>There is already a class named &quot;%1&quot;. To join the two, use Merge into.</source>
        <translation>已有名为“%1”的类别。如需合并两者，请使用“合并到”。</translation>
    </message>
    <message>
        <source>Rename class</source>
        <translation>重命名类别</translation>
    </message>
    <message>
        <source>Change colour</source>
        <translation>更改颜色</translation>
    </message>
    <message>
        <source>Merge into this class:</source>
        <translation>合并到此类别：</translation>
    </message>
    <message>
        <source>Merge classes</source>
        <translation>合并类别</translation>
    </message>
    <message numerus="yes">
        <source>Merged &quot;%1&quot; into &quot;%2&quot;, with %Ln box(es).</source>
        <translation>
            <numerusform>已将“%1”合并到“%2”，共 %Ln 个框。</numerusform>
        </translation>
    </message>
    <message>
        <source>Delete class</source>
        <translation>删除类别</translation>
    </message>
    <message numerus="yes">
        <source>Deleted &quot;%1&quot; and %Ln box(es). Undo brings all back.</source>
        <translation>
            <numerusform>已删除“%1”及 %Ln 个框。撤销即可全部恢复。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>CommandLine</name>
    <message>
        <source>%1 to %2</source>
        <translation>%1 到 %2</translation>
    </message>
    <message>
        <source>%1 is not a number from %2</source>
        <translation>%1 不是 %2 之间的数字</translation>
    </message>
    <message>
        <source>The project&apos;s folder</source>
        <translation>项目文件夹</translation>
    </message>
    <message>
        <source>Let SAM place the edges of the boxes, where that helps</source>
        <translation>在有帮助时由 SAM 确定框的边缘</translation>
    </message>
    <message>
        <source>auto (the default), cpu, cuda or cuda:N</source>
        <translation>auto（默认）、cpu、cuda 或 cuda:N</translation>
    </message>
    <message>
        <source>Examples:</source>
        <translation>示例：</translation>
    </message>
    <message>
        <source>Boxwright: label images, train a YOLO detector and review its errors.</source>
        <translation>Boxwright：标注图像、训练 YOLO 检测器并审查其错误。</translation>
    </message>
    <message>
        <source>Print this help</source>
        <translation>显示此帮助</translation>
    </message>
    <message>
        <source>Print the version</source>
        <translation>显示版本</translation>
    </message>
    <message>
        <source>Open the studio on this project</source>
        <translation>在图形界面中打开此项目</translation>
    </message>
    <message>
        <source>Print the result as one JSON value</source>
        <translation>将结果输出为单个 JSON 值</translation>
    </message>
    <message>
        <source>Make a project of generated, labelled scenes</source>
        <translation>生成带标注的场景并创建项目</translation>
    </message>
    <message>
        <source>Add images and labels to a project, which is made if missing</source>
        <translation>向项目添加图像和标注，项目不存在时自动创建</translation>
    </message>
    <message>
        <source>Find a project&apos;s new, moved and changed image files</source>
        <translation>查找项目中新增、已移动和已更改的图像文件</translation>
    </message>
    <message>
        <source>Count a project&apos;s images, boxes and runs</source>
        <translation>统计项目的图像、框和运行</translation>
    </message>
    <message>
        <source>Show or set the black and white of images of over 8 bits</source>
        <translation>显示或设置超过 8 位的图像的黑白值</translation>
    </message>
    <message>
        <source>Give the box of the object at each point, in the project&apos;s style</source>
        <translation>按项目的标注风格给出每个点所在物体的框</translation>
    </message>
    <message>
        <source>Train a detector on the done images</source>
        <translation>用已完成的图像训练检测器</translation>
    </message>
    <message>
        <source>Score a model by COCO&apos;s rules</source>
        <translation>按 COCO 规则评估模型</translation>
    </message>
    <message>
        <source>List likely label mistakes, the likeliest first</source>
        <translation>按可能性从高到低列出疑似标注错误</translation>
    </message>
    <message>
        <source>Say whether one run is better than another</source>
        <translation>判断一次运行是否优于另一次</translation>
    </message>
    <message>
        <source>Choose the confidence that a model detects at</source>
        <translation>选择模型检测时使用的置信度</translation>
    </message>
    <message>
        <source>Write scores, charts and the worst errors as one HTML file</source>
        <translation>将指标、图表和最严重的错误写入单个 HTML 文件</translation>
    </message>
    <message>
        <source>Keep another detector&apos;s COCO results as a run</source>
        <translation>将其他检测器的 COCO 结果保存为一次运行</translation>
    </message>
    <message>
        <source>Add a Boxwright or ONNX detector as a run</source>
        <translation>将 Boxwright 或 ONNX 检测器添加为一次运行</translation>
    </message>
    <message>
        <source>Write the done images and their labels</source>
        <translation>导出已完成的图像及其标注</translation>
    </message>
    <message>
        <source>Write a model as ONNX, for other runtimes, or as safetensors</source>
        <translation>将模型导出为 ONNX（供其他推理引擎使用）或 safetensors</translation>
    </message>
    <message>
        <source>Find objects in images and videos</source>
        <translation>检测图像和视频中的目标</translation>
    </message>
    <message>
        <source>Edit although another host has the project locked; only if its Boxwright has ended</source>
        <translation>即使另一台主机锁定了项目也进行编辑；仅在其 Boxwright 已结束时使用</translation>
    </message>
    <message>
        <source>Interrupted.</source>
        <translation>已中断。</translation>
    </message>
    <message>
        <source>Cannot write to standard output: %1.</source>
        <translation>无法写入标准输出：%1。</translation>
    </message>
    <message>
        <source>at %1, %2, %3×%4</source>
        <translation>位于 (%1, %2)，%3×%4</translation>
    </message>
    <message numerus="yes">
        <source>%1, split %2: %Ln image(s)</source>
        <translation>
            <numerusform>%1，%2 划分：%Ln 张图像</numerusform>
        </translation>
    </message>
    <message>
        <source>TIDE error type</source>
        <translation>TIDE 错误类型</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>数量</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>图像</translation>
    </message>
    <message>
        <source>Tightened</source>
        <translation>已贴合</translation>
    </message>
    <message>
        <source>SAM&apos;s share</source>
        <translation>SAM 的权重</translation>
    </message>
    <message>
        <source>Drop boxes that score this or less</source>
        <translation>丢弃得分不高于此值的框</translation>
    </message>
    <message>
        <source>NMS drops a box whose IoU with a better one is this or more</source>
        <translation>与更优框的 IoU 达到此值的框会被 NMS 丢弃</translation>
    </message>
    <message>
        <source>Let NMS suppress across classes</source>
        <translation>允许 NMS 跨类别抑制</translation>
    </message>
    <message>
        <source>Default: %1</source>
        <translation>默认：%1</translation>
    </message>
    <message>
        <source>Start from builtin, resnet18, a hub id, a .safetensors file, a run&apos;s number, or none</source>
        <translation>训练起点：builtin、resnet18、Hub ID、.safetensors 文件、运行编号或 none</translation>
    </message>
    <message>
        <source>The input&apos;s longer side in pixels</source>
        <translation>输入的长边像素数</translation>
    </message>
    <message>
        <source>Work at full resolution in tiles of that size, or never (default: when objects are tiny)</source>
        <translation>按该尺寸切片并以原始分辨率处理，或从不切片（默认：目标极小时切片）</translation>
    </message>
    <message>
        <source>Images a step</source>
        <translation>每步的图像数</translation>
    </message>
    <message>
        <source>The peak learning rate</source>
        <translation>峰值学习率</translation>
    </message>
    <message>
        <source>Decides the first weights, the order and the augmentation</source>
        <translation>决定初始权重、顺序和数据增强</translation>
    </message>
    <message>
        <source>Mirror training images, or never</source>
        <translation>水平翻转训练图像，或从不翻转</translation>
    </message>
    <message>
        <source>Also turn them upside down, for views from above</source>
        <translation>同时垂直翻转，适用于俯视图像</translation>
    </message>
    <message>
        <source>Leave their brightness and saturation alone</source>
        <translation>不改变图像的亮度和饱和度</translation>
    </message>
    <message>
        <source>Do not scale, shift or join them</source>
        <translation>不缩放、平移或拼接图像</translation>
    </message>
    <message>
        <source>Go on with a run; --epochs or --minutes sets its new total</source>
        <translation>恢复一次运行；用 --epochs 或 --minutes 设置新的总量</translation>
    </message>
    <message>
        <source>Train for so many epochs</source>
        <translation>训练的轮数</translation>
    </message>
    <message>
        <source>Train for so long (default: 5)</source>
        <translation>训练的时长（默认：5）</translation>
    </message>
    <message>
        <source>Default: the fastest that the device has</source>
        <translation>默认：设备支持的最快精度</translation>
    </message>
    <message>
        <source>A .safetensors model, or a project for its current one</source>
        <translation>.safetensors 模型，或项目（使用其当前模型）</translation>
    </message>
    <message>
        <source>Images, videos and folders</source>
        <translation>图像、视频和文件夹</translation>
    </message>
    <message>
        <source>Also save the results into this folder</source>
        <translation>同时将结果保存到此文件夹</translation>
    </message>
    <message>
        <source>Which results, with commas between (default: all)</source>
        <translation>要保存的结果，以逗号分隔（默认：全部）</translation>
    </message>
    <message>
        <source>An .onnx or a .safetensors file</source>
        <translation>.onnx 或 .safetensors 文件</translation>
    </message>
    <message>
        <source>Default: the file&apos;s name</source>
        <translation>默认：文件名</translation>
    </message>
    <message>
        <source>Give a class of the model a name in the project, or with no TO leave it out</source>
        <translation>为模型的类别指定项目中的名称；不写 TO 则略去该类别</translation>
    </message>
    <message>
        <source>Make it the current model</source>
        <translation>设为当前模型</translation>
    </message>
    <message>
        <source>Default: the current model</source>
        <translation>默认：当前模型</translation>
    </message>
    <message>
        <source>%1 is not a side or WxH, with sides from %2 to %3</source>
        <translation>%1 不是边长或 宽x高（边长须在 %2 到 %3 之间）</translation>
    </message>
    <message>
        <source>The ONNX model&apos;s input as WxH, or its longer side (default: the model&apos;s own)</source>
        <translation>ONNX 模型的输入尺寸，写作 宽x高 或只写长边（默认：沿用模型的设置）</translation>
    </message>
    <message>
        <source>Take any number of images at once</source>
        <translation>一次接受任意数量的图像</translation>
    </message>
    <message>
        <source>Choose the final boxes inside the model</source>
        <translation>在模型内部选出最终的框</translation>
    </message>
    <message>
        <source>8-bit weights and activations, calibrated on the project&apos;s images</source>
        <translation>8 位权重和激活值，用项目图像校准</translation>
    </message>
    <message>
        <source>Do not score and time the file beside the original</source>
        <translation>不与原模型比较得分和耗时</translation>
    </message>
    <message numerus="yes">
        <source>%1: %Ln object(s)</source>
        <translation>
            <numerusform>%1：%Ln 个目标</numerusform>
        </translation>
    </message>
    <message>
        <source>How many scenes</source>
        <translation>场景数量</translation>
    </message>
    <message>
        <source>Another seed gives other scenes</source>
        <translation>不同的随机种子生成不同的场景</translation>
    </message>
    <message>
        <source>A label file, a folder or zip file of labels or images, a video or another project</source>
        <translation>标注文件、含标注或图像的文件夹或 zip 文件、视频或其他项目</translation>
    </message>
    <message>
        <source>Detected by default</source>
        <translation>默认自动识别</translation>
    </message>
    <message>
        <source>Where the images are, if not beside the labels</source>
        <translation>图像所在位置（未与标注放在一起时）</translation>
    </message>
    <message>
        <source>Put every image in this split</source>
        <translation>将所有图像放入此划分</translation>
    </message>
    <message>
        <source>it takes FROM=TO</source>
        <translation>格式应为 FROM=TO</translation>
    </message>
    <message>
        <source>Import a class under another name, or with no TO leave it out</source>
        <translation>以其他名称导入类别；省略 TO 则跳过该类别</translation>
    </message>
    <message>
        <source>Store the boxes as suggestions to accept, and mark nothing as done</source>
        <translation>将框存为待接受的建议，不把任何图像标为已完成</translation>
    </message>
    <message>
        <source>Replace the project&apos;s labels where the files have others</source>
        <translation>文件中的标注与项目不同时，替换项目的标注</translation>
    </message>
    <message>
        <source>Take YOLO images without a label file as empty, and so as done</source>
        <translation>将没有标注文件的 YOLO 图像视为空图像并标记为已完成</translation>
    </message>
    <message>
        <source>Seconds between the frames taken from a video; 0 for all</source>
        <translation>视频抽帧的间隔秒数；0 表示每一帧</translation>
    </message>
    <message>
        <source>Also take frames that are nearly identical</source>
        <translation>同时抽取几乎相同的帧</translation>
    </message>
    <message>
        <source>Only look for missing images, under this folder</source>
        <translation>仅在此文件夹下查找缺失的图像</translation>
    </message>
    <message>
        <source>A new or empty folder</source>
        <translation>新文件夹或空文件夹</translation>
    </message>
    <message>
        <source>The format to write</source>
        <translation>导出格式</translation>
    </message>
    <message>
        <source>If the images without a label file show no objects, import again with --confirm-empty, so that they train and score as background.</source>
        <translation>如果没有标注文件的图像中没有目标，请加上 --confirm-empty 重新导入，使其作为背景参与训练和评分。</translation>
    </message>
    <message>
        <source>No backup could be made. %1</source>
        <translation>无法创建备份。%1</translation>
    </message>
    <message>
        <source>Run %1: %2, %3, %4 epochs, mAP %5, mAP50 %6</source>
        <translation>运行 %1：%2，%3，%4 轮，mAP %5，mAP50 %6</translation>
    </message>
    <message>
        <source>%1 (current model)</source>
        <translation>%1（当前模型）</translation>
    </message>
    <message numerus="yes">
        <source>Split %1: %Ln image(s)</source>
        <translation>
            <numerusform>%1 划分：%Ln 张图像</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No split until done: %Ln image(s)</source>
        <translation>
            <numerusform>完成后再划分：%Ln 张图像</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %Ln image(s)</source>
        <translation>
            <numerusform>%1：%Ln 张图像</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Class %1: %Ln box(es)</source>
        <translation>
            <numerusform>类别 %1：%Ln 个框</numerusform>
        </translation>
    </message>
    <message>
        <source>The most that are scored for an image and class (default: 100, or more if the labels need it)</source>
        <translation>每张图像每个类别参与评估的最大检测数（默认：100，标注更多时自动提高）</translation>
    </message>
    <message>
        <source>Default: val</source>
        <translation>默认：val</translation>
    </message>
    <message>
        <source>The IoU that a hit needs, in the counts</source>
        <translation>计数时判定为命中所需的 IoU</translation>
    </message>
    <message>
        <source>Count only boxes that score more (default: the model&apos;s own)</source>
        <translation>只统计得分高于此值的框（默认：沿用模型的设置）</translation>
    </message>
    <message>
        <source>Score a COCO results file instead</source>
        <translation>改为评估 COCO 结果文件</translation>
    </message>
    <message>
        <source>Write the predictions as COCO results</source>
        <translation>将预测导出为 COCO 结果</translation>
    </message>
    <message>
        <source>Default: all three</source>
        <translation>默认：全部三个划分</translation>
    </message>
    <message>
        <source>The run to compare with</source>
        <translation>作为比较基准的运行</translation>
    </message>
    <message>
        <source>The run in question</source>
        <translation>要考察的运行</translation>
    </message>
    <message>
        <source>The most recall at this precision (default: the best F1)</source>
        <translation>在此精确率下使召回率最高（默认：F1 最高）</translation>
    </message>
    <message>
        <source>The most precision at this recall</source>
        <translation>在此召回率下使精确率最高</translation>
    </message>
    <message>
        <source>Give each class its own</source>
        <translation>为每个类别单独设置</translation>
    </message>
    <message>
        <source>Write it into the model, for detect to use</source>
        <translation>写入模型，供 detect 使用</translation>
    </message>
    <message>
        <source>An .html file</source>
        <translation>.html 文件</translation>
    </message>
    <message>
        <source>COCO results for one split</source>
        <translation>单个划分的 COCO 结果</translation>
    </message>
    <message>
        <source>What to call the detector (default: the file&apos;s name)</source>
        <translation>检测器的名称（默认：文件名）</translation>
    </message>
    <message>
        <source>No label looks wrong.</source>
        <translation>未发现可疑标注。</translation>
    </message>
    <message>
        <source>Some images could not be judged. The others show no likely mistake.</source>
        <translation>部分图像无法评判。其余图像中未发现可疑标注。</translation>
    </message>
    <message numerus="yes">
        <source>--json lists %Ln less likely one(s) too.</source>
        <translation>
            <numerusform>使用 --json 还可列出 %Ln 个可能性较低的错误。</numerusform>
        </translation>
    </message>
    <message>
        <source>Precision %1, recall %2, F1 %3.</source>
        <translation>精确率 %1，召回率 %2，F1 %3。</translation>
    </message>
    <message>
        <source>Saved with the model.</source>
        <translation>已保存到模型。</translation>
    </message>
    <message>
        <source>--save writes it into the model.</source>
        <translation>使用 --save 可将其写入模型。</translation>
    </message>
    <message>
        <source>Wrote %1.</source>
        <translation>已写入 %1。</translation>
    </message>
    <message>
        <source>Model: %1</source>
        <translation>模型：%1</translation>
    </message>
    <message>
        <source>To go on, train with --resume %1.</source>
        <translation>如需继续，请使用 --resume %1 训练。</translation>
    </message>
    <message>
        <source>No image has over 8 bits.</source>
        <translation>没有超过 8 位的图像。</translation>
    </message>
    <message>
        <source>Black to white is %1, as you set it.</source>
        <translation>从黑到白为 %1，由您设置。</translation>
    </message>
    <message>
        <source>Black to white is %1, measured from the images.</source>
        <translation>从黑到白为 %1，根据图像测得。</translation>
    </message>
    <message>
        <source>The values that become black and white</source>
        <translation>映射为黑和白的值</translation>
    </message>
    <message>
        <source>Measure them from the images again</source>
        <translation>重新根据图像测量</translation>
    </message>
    <message>
        <source>%1 is not a point such as 120,85</source>
        <translation>%1 不是形如 120,85 的点</translation>
    </message>
    <message>
        <source>Nothing there</source>
        <translation>此处没有物体</translation>
    </message>
    <message>
        <source>Any image file</source>
        <translation>任意图像文件</translation>
    </message>
    <message>
        <source>X,Y in pixels, one for each object</source>
        <translation>X,Y（像素），每个物体一个</translation>
    </message>
</context>
<context>
    <name>Compare</name>
    <message>
        <source>The images that neither run trained on have no boxes to compare them by.</source>
        <translation>两次运行都未用于训练的图像中没有框，无法比较。</translation>
    </message>
    <message>
        <source>Resampling</source>
        <translation>正在重采样</translation>
    </message>
    <message>
        <source>These images cannot tell runs %1 and %2 apart.</source>
        <translation>凭这些图像无法判断运行 %1 与运行 %2 的优劣。</translation>
    </message>
    <message>
        <source>Run %1 is better than run %2.</source>
        <translation>运行 %1 优于运行 %2。</translation>
    </message>
    <message>
        <source>Run %1 is worse than run %2.</source>
        <translation>运行 %1 不如运行 %2。</translation>
    </message>
    <message numerus="yes">
        <source>On %Ln image(s), mAP changes by %1 (95% interval: %2 to %3).</source>
        <translation>
            <numerusform>在 %Ln 张图像上，mAP 变化 %1（95% 区间：%2 到 %3）。</numerusform>
        </translation>
    </message>
    <message>
        <source>Objects fixed: %1. Broken: %2.</source>
        <translation>改善的目标：%1。退步的目标：%2。</translation>
    </message>
    <message numerus="yes">
        <source>Left out %Ln image(s) that one of them trained on (or on a copy), does not cover or cannot read.</source>
        <translation>
            <numerusform>已跳过 %Ln 张被其中一方用于训练（含其副本）、未覆盖或无法读取的图像。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Console</name>
    <message numerus="yes">
        <source>…and %n more problem(s); --json lists them all.</source>
        <translation>
            <numerusform>…另有 %n 个问题；使用 --json 可全部列出。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Copies</name>
    <message>
        <source>Looking for copies</source>
        <translation>正在查找副本</translation>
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
        <translation>精确率</translation>
    </message>
    <message>
        <source>Recall</source>
        <translation>召回率</translation>
    </message>
</context>
<context>
    <name>Database</name>
    <message>
        <source>Cannot use %1: %2.</source>
        <translation>无法使用 %1：%2。</translation>
    </message>
</context>
<context>
    <name>Detect</name>
    <message>
        <source>%L1 frames/s</source>
        <translation>%L1 帧/秒</translation>
    </message>
    <message>
        <source>%1, frame %2</source>
        <translation>%1，第 %2 帧</translation>
    </message>
    <message numerus="yes">
        <source>Looked at %Ln image(s) or frame(s) in %1, at %2.</source>
        <translation>
            <numerusform>已检测 %Ln 张图像或视频帧，用时 %1，速度 %2。</numerusform>
        </translation>
    </message>
    <message>
        <source>There are no images or videos in %1.</source>
        <translation>%1 中没有图像或视频。</translation>
    </message>
    <message>
        <source>Detecting, %1</source>
        <translation>正在检测，%1</translation>
    </message>
</context>
<context>
    <name>EditLock</name>
    <message>
        <source>%1 is being edited by another Boxwright (process %2 on %3). If that one has ended, choose File › Take over editing, or add --take-over.</source>
        <translation>另一个 Boxwright（%3 上的进程 %2）正在编辑 %1。如果它已结束，请选择“文件 › 接管编辑”，或加上 --take-over。</translation>
    </message>
    <message>
        <source>Someone else has taken over the editing of %1. Close the project and open it again.</source>
        <translation>其他人已接管 %1 的编辑。请关闭项目后重新打开。</translation>
    </message>
</context>
<context>
    <name>Evaluate</name>
    <message>
        <source>mAP %1 on the run&apos;s original labels.</source>
        <translation>按该运行的原始标注计算，mAP 为 %1。</translation>
    </message>
    <message numerus="yes">
        <source>mAP %1 on the run&apos;s original labels, which cover %Ln of these image(s).</source>
        <translation>
            <numerusform>按该运行的原始标注（覆盖其中 %Ln 张图像）计算，mAP 为 %1。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln image(s) have more labels than a cap of %1 detections lets the model find, which lowers the mAP. Raise it.</source>
        <translation>
            <numerusform>%Ln 张图像的标注数超过了检测数上限 %1，模型无法全部检出，会拉低 mAP。请调高上限。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>SAM itself placed %Ln of these %L1 label(s), which flatters a tightened score.</source>
        <translation>
            <numerusform>这 %L1 个标注中有 %Ln 个由 SAM 自己放置，会使贴合后的得分偏高。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Export</name>
    <message>
        <source>Exported %1.</source>
        <translation>已导出 %1。</translation>
    </message>
    <message numerus="yes">
        <source>Left out %Ln image(s) not marked done.</source>
        <translation>
            <numerusform>已跳过 %Ln 张未标记为已完成的图像。</numerusform>
        </translation>
    </message>
    <message>
        <source>There is nothing to export: no image is marked done.</source>
        <translation>没有可导出的内容：没有图像标记为已完成。</translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>正在导出</translation>
    </message>
</context>
<context>
    <name>ExportModel</name>
    <message>
        <source>A %1 model takes only the size that it trained at, which is %2.</source>
        <translation>%1 模型只接受训练时的尺寸，即 %2。</translation>
    </message>
    <message>
        <source>An ONNX model&apos;s input can be at most %1 pixels wide or high, not %2. Give a smaller size, and cut your images to it.</source>
        <translation>ONNX 模型输入的宽和高最多为 %1 像素，不能为 %2。请指定更小的尺寸，并将图像裁剪到该尺寸。</translation>
    </message>
    <message>
        <source>It takes %1×%2 images.</source>
        <translation>它接受 %1×%2 的图像。</translation>
    </message>
    <message>
        <source>On this CPU, 8 bits are no faster than 32.</source>
        <translation>在此 CPU 上，8 位并不比 32 位快。</translation>
    </message>
    <message>
        <source>Only an ONNX model can be given another size, a dynamic batch, NMS or 8 bits.</source>
        <translation>只有 ONNX 模型可以设置其他尺寸、动态批大小、NMS 或 8 位。</translation>
    </message>
    <message>
        <source>Run %1 was added as an ONNX file, so it can only be exported as that file.</source>
        <translation>运行 %1 是以 ONNX 文件添加的，因此只能导出为该文件。</translation>
    </message>
    <message>
        <source>Calibrating</source>
        <translation>正在校准</translation>
    </message>
    <message>
        <source>8 bits are calibrated on the project&apos;s images, but none can be read.</source>
        <translation>8 位量化需用项目图像校准，但没有可读取的图像。</translation>
    </message>
    <message>
        <source>Converting the model</source>
        <translation>正在转换模型</translation>
    </message>
    <message>
        <source>In ONNX Runtime, the converted model does not give the model&apos;s own output, so it was not written.</source>
        <translation>转换后的模型在 ONNX Runtime 中的输出与原模型不一致，因此未写入。</translation>
    </message>
    <message>
        <source>Checking it</source>
        <translation>正在校验</translation>
    </message>
    <message>
        <source>Wrote run %1 to %2.</source>
        <translation>已将运行 %1 写入 %2。</translation>
    </message>
    <message>
        <source>%1 must end in .onnx or .safetensors.</source>
        <translation>%1 必须以 .onnx 或 .safetensors 结尾。</translation>
    </message>
    <message>
        <source>%1 exists, and is not a model that Boxwright exported. Choose another name.</source>
        <translation>%1 已存在，且不是 Boxwright 导出的模型。请使用其他名称。</translation>
    </message>
    <message>
        <source>Comparing</source>
        <translation>正在比较</translation>
    </message>
    <message numerus="yes">
        <source>On %Ln val image(s) its mAP is %1, and the original&apos;s %2.</source>
        <translation>
            <numerusform>在 %Ln 张 val 图像上，它的 mAP 为 %1，原模型为 %2。</numerusform>
        </translation>
    </message>
    <message>
        <source>Both count only boxes over the model&apos;s confidences.</source>
        <translation>两者都只计入高于模型置信度的框。</translation>
    </message>
    <message>
        <source>An image takes %1 ms on this CPU, and %2 ms with the original.</source>
        <translation>在此 CPU 上每张图像耗时 %1 毫秒，原模型为 %2 毫秒。</translation>
    </message>
</context>
<context>
    <name>Figures</name>
    <message>
        <source>The %1 classes with the most labels.</source>
        <translation>标注最多的 %1 个类别。</translation>
    </message>
    <message>
        <source>(nothing)</source>
        <translation>（无）</translation>
    </message>
    <message>
        <source>Label ↓  Predicted →</source>
        <translation>标注 ↓  预测 →</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>Cannot create the folder %1.</source>
        <translation>无法创建文件夹 %1。</translation>
    </message>
</context>
<context>
    <name>Formats</name>
    <message numerus="yes">
        <source>%n annotation(s) belong to no listed image. The first:</source>
        <translation>
            <numerusform>%n 个标注不属于任何已列出的图像。第一个：</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln image(s) have the id of another. The first:</source>
        <translation>
            <numerusform>%Ln 张图像的 ID 与其他图像相同。第一张：</numerusform>
        </translation>
    </message>
    <message>
        <source>Two categories are named “%1”, so they became one class.</source>
        <translation>有两个类别都名为“%1”，已合并为一个。</translation>
    </message>
    <message>
        <source>The category “%1” has no id of its own and was left out.</source>
        <translation>类别“%1”没有独立的 ID，已跳过。</translation>
    </message>
    <message>
        <source>Category %1 has no name, so it is named by its id.</source>
        <translation>类别 %1 没有名称，已用其 ID 命名。</translation>
    </message>
    <message>
        <source>An image lacks its “id” or its “file_name” and was left out.</source>
        <translation>一张图像缺少“id”或“file_name”，已跳过。</translation>
    </message>
    <message>
        <source>%1 is listed twice, so it got the annotations of both ids.</source>
        <translation>%1 被列出两次，两个 ID 的标注均已归入该图像。</translation>
    </message>
    <message>
        <source>%1 has the id of %2, so the annotations with that id were left out.</source>
        <translation>%1 与 %2 的 ID 相同，已跳过使用该 ID 的标注。</translation>
    </message>
    <message>
        <source>without an id</source>
        <translation>（无 ID）</translation>
    </message>
    <message>
        <source>Annotation %1 has the unknown image_id “%2” and was left out.</source>
        <translation>标注 %1 的 image_id“%2”未知，已跳过。</translation>
    </message>
    <message>
        <source>Annotation %1 has the unknown category_id “%2” and was left out.</source>
        <translation>标注 %1 的 category_id“%2”未知，已跳过。</translation>
    </message>
    <message>
        <source>Annotation %1 has no “bbox” of four numbers and was left out.</source>
        <translation>标注 %1 缺少由四个数字组成的“bbox”，已跳过。</translation>
    </message>
    <message>
        <source>The file has no list of “images”, as COCO labels do.</source>
        <translation>文件缺少 COCO 标注应有的“images”列表。</translation>
    </message>
    <message>
        <source>The file has no list of “categories”, as COCO labels do.</source>
        <translation>文件缺少 COCO 标注应有的“categories”列表。</translation>
    </message>
    <message>
        <source>%1 is not a list of COCO results.</source>
        <translation>%1 不是 COCO 结果列表。</translation>
    </message>
    <message>
        <source>%1 was not written, because a detection in %2 is not a number.</source>
        <translation>%2 中有检测结果不是有效数字，因此未写入 %1。</translation>
    </message>
    <message>
        <source>%1 cannot be written: %2</source>
        <translation>无法写入 %1：%2</translation>
    </message>
    <message>
        <source>A row lacks its “score” or a “bbox” of four numbers.</source>
        <translation>某行缺少“score”或由四个数字组成的“bbox”。</translation>
    </message>
    <message>
        <source>No image of this split has the id “%1”.</source>
        <translation>此划分中没有 ID 为“%1”的图像。</translation>
    </message>
    <message>
        <source>No class has the id “%1”.</source>
        <translation>没有 ID 为“%1”的类别。</translation>
    </message>
    <message>
        <source>The score %1 is not from 0 to 1.</source>
        <translation>得分 %1 不在 0 到 1 之间。</translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) were left out for one reason. The first:</source>
        <translation>
            <numerusform>%n 行因同一原因被跳过。其中第一行：</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) were kept with a score out of range. The first:</source>
        <translation>
            <numerusform>%n 行的得分超出范围，但已保留。其中第一行：</numerusform>
        </translation>
    </message>
    <message>
        <source>None of the results can be used. %1</source>
        <translation>没有可用的结果。%1</translation>
    </message>
    <message>
        <source>An entry lacks its “image” and was left out.</source>
        <translation>一个条目缺少“image”，已跳过。</translation>
    </message>
    <message>
        <source>A box of %1 was left out, because its “coordinates” are not the numbers “x”, “y”, “width” and “height”.</source>
        <translation>%1 中一个框的“coordinates”不是数字“x”“y”“width”和“height”，已跳过。</translation>
    </message>
    <message>
        <source>The file is no list of images, as CreateML labels are.</source>
        <translation>文件不是 CreateML 标注应有的图像列表。</translation>
    </message>
    <message>
        <source>No column is named “class” or “label”, so every box has the class “%1”.</source>
        <translation>没有名为“class”或“label”的列，所有框均归为类别“%1”。</translation>
    </message>
    <message>
        <source>The row was left out, because a quote in it is not closed properly.</source>
        <translation>该行的引号未正确闭合，已跳过。</translation>
    </message>
    <message>
        <source>The row was left out, because it has more cells than the table has columns.</source>
        <translation>该行的单元格数多于表格列数，已跳过。</translation>
    </message>
    <message>
        <source>The row was left out, because it names no image.</source>
        <translation>该行未指定图像，已跳过。</translation>
    </message>
    <message>
        <source>The row was left out, because a table does not say how its angle turns the box. Give the four corners, as x1, y1 to x4, y4.</source>
        <translation>表格无法说明框如何按角度旋转，已跳过该行。请以 x1, y1 到 x4, y4 给出四个角点。</translation>
    </message>
    <message>
        <source>The row was left out, because it has the class “%1” but no box.</source>
        <translation>该行有类别“%1”但没有框，已跳过。</translation>
    </message>
    <message>
        <source>To state the form, name the columns xmin, ymin, xmax, ymax, or xmin, ymin, w, h, or cx, cy, w, h; or a single column bbox_xyxy, bbox_xywh or bbox_cxcywh.</source>
        <translation>如需指明形式，请将各列命名为 xmin, ymin, xmax, ymax 或 xmin, ymin, w, h 或 cx, cy, w, h；或使用单列 bbox_xyxy、bbox_xywh 或 bbox_cxcywh。</translation>
    </message>
    <message>
        <source>The table has no header that names an image and a box, such as “filename,class,xmin,ymin,xmax,ymax”.</source>
        <translation>表格缺少指明图像和框的表头，例如“filename,class,xmin,ymin,xmax,ymax”。</translation>
    </message>
    <message>
        <source>The row was left out, because “%1” may have decimals or thousands. Save the numbers without a thousands separator.</source>
        <translation>无法确定“%1”中是小数点还是千位分隔符，已跳过该行。保存数字时请勿使用千位分隔符。</translation>
    </message>
    <message>
        <source>The row was left out, because “%1” is not a number.</source>
        <translation>“%1”不是数字，已跳过该行。</translation>
    </message>
    <message>
        <source>The row was left out, because its box “%1” is not four numbers.</source>
        <translation>该行的框“%1”不是四个数字，已跳过。</translation>
    </message>
    <message>
        <source>An &lt;image&gt; lacks its “name” and was left out.</source>
        <translation>一个 &lt;image&gt; 缺少“name”，已跳过。</translation>
    </message>
    <message>
        <source>A &lt;%1&gt; was left out, because a coordinate is missing or is not a number such as 12.5.</source>
        <translation>一个 &lt;%1&gt; 的坐标缺失或不是数字（如 12.5），已跳过。</translation>
    </message>
    <message>
        <source>A shape of a track has no “frame” and was left out.</source>
        <translation>轨迹中的一个形状缺少“frame”，已跳过。</translation>
    </message>
    <message>
        <source>The labels are for a %1 image, but %2 is %3 when upright. They may have been drawn without its EXIF rotation; check the boxes.</source>
        <translation>标注对应的图像尺寸为 %1，但 %2 转正后为 %3。标注时可能未应用 EXIF 旋转，请检查框。</translation>
    </message>
    <message>
        <source>The labels are for a %1 image, but %2 is %3. The boxes were not scaled; check them.</source>
        <translation>标注对应的图像尺寸为 %1，但 %2 为 %3。框未缩放，请检查。</translation>
    </message>
    <message>
        <source>The class name “%1” has lost letters. Save the file as UTF-8.</source>
        <translation>类别名称“%1”有字符丢失。请以 UTF-8 编码保存文件。</translation>
    </message>
    <message>
        <source>A shape of %1 has no class and was left out.</source>
        <translation>%1 中的一个形状没有类别，已跳过。</translation>
    </message>
    <message>
        <source>The file gives no image a box, so its images are unlabelled, not empty.</source>
        <translation>该文件没有为任何图像提供框，因此这些图像是未标注，而不是空图像。</translation>
    </message>
    <message>
        <source>A shape of %1 was left out, because its type “%2” gives no box.</source>
        <translation>%1 中一个形状的类型“%2”无法转换为框，已跳过。</translation>
    </message>
    <message>
        <source>These labels fit both %1 and %2, so they were left out. Rename one of the images.</source>
        <translation>这些标注同时匹配 %1 和 %2，已跳过。请重命名其中一张图像。</translation>
    </message>
    <message>
        <source>%1 already has other labels in %2, so these were left out.</source>
        <translation>%1 在 %2 中已有其他标注，已跳过这些标注。</translation>
    </message>
    <message>
        <source>%1 is listed for both %2 and %3. It stays in %2.</source>
        <translation>%1 同时列在 %2 和 %3 中，将保留在 %2 中。</translation>
    </message>
    <message>
        <source>There is no one image for the entry “%1”.</source>
        <translation>条目“%1”没有唯一对应的图像。</translation>
    </message>
    <message numerus="yes">
        <source>%n image(s) in folders without labels, this one first, were left out.</source>
        <translation>
            <numerusform>已跳过无标注文件夹中的 %n 张图像，这是第一张。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln image(s), this one first, are of a type that cannot be read. Convert them to PNG or JPEG.</source>
        <translation>
            <numerusform>%Ln 张图像的类型无法读取，这是第一张。请转换为 PNG 或 JPEG。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln video(s), this one first, were left out. Import a video by its own name.</source>
        <translation>
            <numerusform>已跳过 %Ln 个视频，这是第一个。请直接指定视频文件来导入。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s), this one first, are of an unknown type and were not read.</source>
        <translation>
            <numerusform>%Ln 个文件类型未知，未读取，这是第一个。</numerusform>
        </translation>
    </message>
    <message>
        <source>The labels are for a %1 image, but %2 is %3. The boxes fit it as they are, and were not scaled.</source>
        <translation>标注对应 %1 的图像，但 %2 是 %3。框原样即可匹配，未做缩放。</translation>
    </message>
    <message>
        <source>The labels are for a %1 image, but %2 is %3. The boxes were scaled with it.</source>
        <translation>标注对应 %1 的图像，但 %2 是 %3。框已随之缩放。</translation>
    </message>
    <message>
        <source>The labels are for the %1 split, but the only image of their name is %2. Check that they belong to it.</source>
        <translation>这些标注属于 %1 划分，但同名的图像只有 %2。请检查它们是否对应。</translation>
    </message>
    <message>
        <source>The image “%1” is missing and its size unknown, so its labels were left out.</source>
        <translation>图像“%1”缺失且尺寸未知，已跳过其标注。</translation>
    </message>
    <message>
        <source>The image “%1” is missing. Its labels can be scored but not trained on.</source>
        <translation>图像“%1”缺失。其标注可用于评估，但不能用于训练。</translation>
    </message>
    <message numerus="yes">
        <source>Only the first page was imported, and %Ln more passed over. Save each page as a file of its own to import them.</source>
        <translation>
            <numerusform>只导入了第一页，跳过了其余 %Ln 页。如需导入，请将每页另存为单独的文件。</numerusform>
        </translation>
    </message>
    <message>
        <source>A “%1” box of %2 has zero area and was left out.</source>
        <translation>%2 中的一个“%1”框面积为零，已跳过。</translation>
    </message>
    <message>
        <source>A “%1” box lies wholly outside %2 and was left out.</source>
        <translation>一个“%1”框完全位于 %2 之外，已跳过。</translation>
    </message>
    <message>
        <source>A “%1” box of %2 is impossibly large and was left out.</source>
        <translation>%2 中的一个“%1”框异常过大，已跳过。</translation>
    </message>
    <message numerus="yes">
        <source>%n image(s) are missing; name their folder if they are elsewhere. The first:</source>
        <translation>
            <numerusform>%n 张图像缺失；如果位于别处，请指定所在文件夹。第一张：</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n list entries name no one image. The first:</source>
        <translation>
            <numerusform>%n 个列表条目没有唯一对应的图像。第一个：</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n image(s) have two sets of labels. The first:</source>
        <translation>
            <numerusform>%n 张图像有两套标注。第一张：</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n image(s) are listed for two splits. The first:</source>
        <translation>
            <numerusform>%n 张图像同时列在两个划分中。第一张：</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln image(s) lie in the folder of another split. The first:</source>
        <translation>
            <numerusform>%Ln 张图像位于另一个划分的文件夹中。第一张：</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln shape(s) give no box. The first:</source>
        <translation>
            <numerusform>%Ln 个形状无法转换为框。第一个：</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln image(s) have another size than their labels say. The first:</source>
        <translation>
            <numerusform>%Ln 张图像的尺寸与标注所述不同。第一张：</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln image file(s) have several pages. The first:</source>
        <translation>
            <numerusform>%Ln 个图像文件包含多页。第一个：</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 exists and is not an empty folder. Export to a new one.</source>
        <translation>%1 已存在且不是空文件夹。请导出到新文件夹。</translation>
    </message>
    <message>
        <source>There are no labelled images to export.</source>
        <translation>没有可导出的已标注图像。</translation>
    </message>
    <message>
        <source>%1 belongs to no split, so it cannot be exported.</source>
        <translation>%1 不属于任何划分，无法导出。</translation>
    </message>
    <message>
        <source>Another export is writing to %1.</source>
        <translation>另一个导出正在写入 %1。</translation>
    </message>
    <message>
        <source>The image was exported as %1, because its name is taken or not safe.</source>
        <translation>图像名称已被占用或不安全，已导出为 %1。</translation>
    </message>
    <message>
        <source>The image is missing or unreadable, so it was not copied.</source>
        <translation>图像缺失或无法读取，未复制。</translation>
    </message>
    <message>
        <source>The class “%1” lost control characters, which this format cannot hold.</source>
        <translation>此格式不支持控制字符，已将其从类别“%1”中去除。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln image(s) were saved upright and in 8-bit RGB, so that other tools see them as Boxwright does.</source>
        <translation>
            <numerusform>已将 %Ln 张图像转正并保存为 8 位 RGB，使其他工具看到的与 Boxwright 一致。</numerusform>
        </translation>
    </message>
    <message>
        <source>The folder %1 cannot be made.</source>
        <translation>无法创建文件夹 %1。</translation>
    </message>
    <message numerus="yes">
        <source>%n box(es) lost the crowd flag, which this format lacks.</source>
        <translation>
            <numerusform>%n 个框丢失了群体标记，此格式不支持该标记。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n box(es) lost the difficult flag, which this format lacks.</source>
        <translation>
            <numerusform>%n 个框丢失了困难标记，此格式不支持该标记。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n box(es) lost the area of their mask, which this format lacks.</source>
        <translation>
            <numerusform>%n 个框丢失了掩码面积，此格式不支持该信息。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n image(s) were not copied. The first:</source>
        <translation>
            <numerusform>%n 张图像未复制。第一张：</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n image(s) got another name. The first:</source>
        <translation>
            <numerusform>%n 张图像已改名。第一张：</numerusform>
        </translation>
    </message>
    <message>
        <source>The file is not valid JSON in UTF-8, or is cut short (%1)</source>
        <translation>文件不是有效的 UTF-8 JSON，或不完整（%1）</translation>
    </message>
    <message numerus="yes">
        <source>%Ln annotation(s) were left out. The first:</source>
        <translation>
            <numerusform>已跳过 %Ln 条标注。第一条：</numerusform>
        </translation>
    </message>
    <message>
        <source>Task %1 names no image and was left out.</source>
        <translation>任务 %1 未指定图像，已跳过。</translation>
    </message>
    <message>
        <source>Task %1 was left out, because it has several images and does not say which one a region is drawn on.</source>
        <translation>任务 %1 含多张图像，且未说明区域画在哪一张上，已跳过。</translation>
    </message>
    <message>
        <source>%1 already has other labels, so a later annotation was left out.</source>
        <translation>%1 已有其他标注，已跳过其后的一条标注。</translation>
    </message>
    <message>
        <source>A region of %1 was left out, because its position or size is no number.</source>
        <translation>%1 中一个区域的位置或尺寸不是数字，已跳过。</translation>
    </message>
    <message>
        <source>A “%1” shape was left out, because its “points” are not two or more pairs of numbers.</source>
        <translation>一个“%1”形状的“points”不是两对或更多数字，已跳过。</translation>
    </message>
    <message>
        <source>The file has no list of “shapes”, as LabelMe labels do.</source>
        <translation>文件缺少 LabelMe 标注应有的“shapes”列表。</translation>
    </message>
    <message>
        <source>The file&apos;s “imageData” is no image of a known type.</source>
        <translation>文件的“imageData”不是已知类型的图像。</translation>
    </message>
    <message>
        <source>The format “%1” is unknown. Choose one of: %2.</source>
        <translation>未知格式“%1”。可选格式：%2。</translation>
    </message>
    <message>
        <source>%1 is neither an image nor a label file of a known format (%2).</source>
        <translation>%1 既不是图像，也不是已知格式（%2）的标注文件。</translation>
    </message>
    <message>
        <source>The folder holds both %1 and %2 labels. Those in %1 were read; name the format to read the others.</source>
        <translation>文件夹中同时有 %1 和 %2 标注。已读取 %1 标注；如需读取另一种，请指定格式。</translation>
    </message>
    <message numerus="yes">
        <source>%n file(s), this one first, may hold labels, but in no known format.</source>
        <translation>
            <numerusform>%n 个文件可能含有标注，但格式未知，这是第一个。</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing could be imported. %1</source>
        <translation>未能导入任何内容。%1</translation>
    </message>
    <message>
        <source>%1 holds no images and no labels.</source>
        <translation>%1 中没有图像，也没有标注。</translation>
    </message>
    <message>
        <source>%1 holds no %2 labels.</source>
        <translation>%1 中没有 %2 标注。</translation>
    </message>
    <message>
        <source>%1 is an export that was not finished. Export it again.</source>
        <translation>%1 是未完成的导出。请重新导出。</translation>
    </message>
    <message>
        <source>There is no file or folder %1.</source>
        <translation>文件或文件夹 %1 不存在。</translation>
    </message>
    <message>
        <source>You have no permission to read %1.</source>
        <translation>没有读取 %1 的权限。</translation>
    </message>
    <message>
        <source>There is no image folder %1.</source>
        <translation>图像文件夹 %1 不存在。</translation>
    </message>
    <message>
        <source>The file is nested deeper than the limit of %1 levels.</source>
        <translation>文件的嵌套深度超过 %1 层的上限。</translation>
    </message>
    <message>
        <source>The file is larger than the limit of %1 MB.</source>
        <translation>文件大小超过 %1 MB 的上限。</translation>
    </message>
    <message>
        <source>The file cannot be read: %1</source>
        <translation>无法读取文件：%1</translation>
    </message>
    <message>
        <source>%1 unpacks to %2, but the disk of %3 has only %4 free.</source>
        <translation>%1 解压后为 %2，但 %3 所在磁盘仅剩 %4。</translation>
    </message>
    <message>
        <source>%1 must be unpacked, but no folder was given for that.</source>
        <translation>%1 需要解压，但未指定解压文件夹。</translation>
    </message>
    <message>
        <source>An object was left out, because its &lt;%1&gt; is “%2”, not a number such as 12.5.</source>
        <translation>一个目标的 &lt;%1&gt; 为“%2”，不是数字（如 12.5），已跳过。</translation>
    </message>
    <message>
        <source>An object was left out, because its &lt;polygon&gt; has no corners.</source>
        <translation>一个目标的 &lt;polygon&gt; 没有顶点，已跳过。</translation>
    </message>
    <message>
        <source>An object lacks its &lt;bndbox&gt; and was left out.</source>
        <translation>一个目标缺少 &lt;bndbox&gt;，已跳过。</translation>
    </message>
    <message>
        <source>The file starts with &lt;%1&gt;, not with &lt;%2&gt;.</source>
        <translation>文件以 &lt;%1&gt; 开头，而不是 &lt;%2&gt;。</translation>
    </message>
    <message>
        <source>The file declares XML entities, which can grow without bound.</source>
        <translation>文件声明了 XML 实体，可能无限膨胀。</translation>
    </message>
    <message>
        <source>The file is not valid XML: %1</source>
        <translation>文件不是有效的 XML：%1</translation>
    </message>
    <message>
        <source>The file&apos;s aliases expand beyond the limit of %1 MB.</source>
        <translation>文件中的别名展开后超过 %1 MB 的上限。</translation>
    </message>
    <message>
        <source>Classes %1 and %2 are both named “%3”, so they became one class.</source>
        <translation>类别 %1 和 %2 都名为“%3”，已合并为一个类别。</translation>
    </message>
    <message>
        <source>Each entry of “names” needs a name, and a number of its own from 0 up.</source>
        <translation>“names”的每个条目都需要名称和从 0 起的唯一编号。</translation>
    </message>
    <message>
        <source>The line is indented with a tab, which YAML forbids. Use spaces.</source>
        <translation>该行用制表符缩进，YAML 不允许这样做。请改用空格。</translation>
    </message>
    <message>
        <source>The file is not valid YAML: %1</source>
        <translation>文件不是有效的 YAML：%1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s), this one first, were not read, because they are saved predictions or lie outside the data set.</source>
        <translation>
            <numerusform>%Ln 个文件是保存的预测或位于数据集之外，未读取，这是第一个。</numerusform>
        </translation>
    </message>
    <message>
        <source>No data.yaml or classes.txt names the classes, so they are named by their numbers.</source>
        <translation>没有提供类别名称的 data.yaml 或 classes.txt，已用编号命名类别。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s), this one first, have a score or a track&apos;s number after the box, as predictions do. It was ignored.</source>
        <translation>
            <numerusform>%Ln 行在框之后带有置信度或轨迹编号（如同预测），这是第一行。该值已忽略。</numerusform>
        </translation>
    </message>
    <message>
        <source>Many boxes reach beyond their images, so the rows may start with a corner and not with the centre, as YOLO needs. The images are not done.</source>
        <translation>许多框超出了图像范围，因此各行可能以角点开头，而不是 YOLO 要求的中心点。这些图像未标记为已完成。</translation>
    </message>
    <message>
        <source>The row was left out, because %1 names no class %2.</source>
        <translation>%1 中没有类别 %2，已跳过该行。</translation>
    </message>
    <message>
        <source>The file gives no class “names”.</source>
        <translation>文件未提供类别的“names”。</translation>
    </message>
    <message>
        <source>The row was left out, because “%1” is not a number. Rows look like “0 0.5 0.5 0.2 0.1”.</source>
        <translation>“%1”不是数字，已跳过该行。每行应形如“0 0.5 0.5 0.2 0.1”。</translation>
    </message>
    <message numerus="yes">
        <source>The row was left out, because it has %n number(s): neither a class and a box nor a class and a polygon.</source>
        <translation>
            <numerusform>该行有 %n 个数字，既不是类别加框，也不是类别加多边形，已跳过。</numerusform>
        </translation>
    </message>
    <message>
        <source>The row was left out, because its class “%1” is no whole number from 0 to %2.</source>
        <translation>该行的类别“%1”不是 0 到 %2 之间的整数，已跳过。</translation>
    </message>
    <message>
        <source>The row was left out, because its values look like pixels. YOLO needs shares of the image&apos;s width and height, from 0 to 1.</source>
        <translation>该行的数值似乎是像素值，已跳过。YOLO 需要相对于图像宽高的比例值（0 到 1）。</translation>
    </message>
    <message>
        <source>There is no folder or list “%1” for the split %2.</source>
        <translation>%2 划分的文件夹或列表“%1”不存在。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln image(s), this one first, were left out with their labels, because %1 does not list them.</source>
        <translation>
            <numerusform>%1 未列出 %Ln 张图像，已连同标注一起跳过，这是第一张。</numerusform>
        </translation>
    </message>
    <message>
        <source>There are no training images, so nothing can be trained on this export.</source>
        <translation>没有训练图像，此次导出的数据无法用于训练。</translation>
    </message>
    <message>
        <source>There are no validation images. Ultralytics needs some, so data.yaml names the training images for that too.</source>
        <translation>没有验证图像。Ultralytics 需要验证图像，因此 data.yaml 将训练图像同时用于验证。</translation>
    </message>
    <message numerus="yes">
        <source>%n box(es) reached too far outside their image for YOLO and were cut to it.</source>
        <translation>
            <numerusform>%n 个框超出图像过多，不符合 YOLO 的要求，已裁剪到图像内。</numerusform>
        </translation>
    </message>
    <message>
        <source>It has a password. Unpack it yourself, and import the folder.</source>
        <translation>压缩包有密码。请自行解压后导入文件夹。</translation>
    </message>
    <message>
        <source>“%1” cannot be written: %2</source>
        <translation>无法写入“%1”：%2</translation>
    </message>
    <message>
        <source>It holds “%1” twice.</source>
        <translation>压缩包中有两个“%1”。</translation>
    </message>
    <message>
        <source>“%1” is larger than the archive says.</source>
        <translation>“%1”比压缩包中声明的更大。</translation>
    </message>
    <message>
        <source>%1 cannot be unpacked. %2</source>
        <translation>无法解压 %1。%2</translation>
    </message>
    <message>
        <source>It is no zip file, or is damaged or cut short (%1).</source>
        <translation>它不是 zip 文件，或已损坏、不完整（%1）。</translation>
    </message>
    <message>
        <source>One of its names is damaged.</source>
        <translation>其中有一个名称已损坏。</translation>
    </message>
    <message>
        <source>Its entry “%1” points outside the archive.</source>
        <translation>条目“%1”指向压缩包之外。</translation>
    </message>
    <message>
        <source>Its folders are nested deeper than the limit of %1 levels.</source>
        <translation>文件夹的嵌套深度超过 %1 层的上限。</translation>
    </message>
    <message>
        <source>It has more entries than the limit of %L1.</source>
        <translation>条目数超过 %L1 个的上限。</translation>
    </message>
    <message>
        <source>“%1” is a link and was left out.</source>
        <translation>“%1”是链接，已跳过。</translation>
    </message>
    <message>
        <source>It unpacks to more than %1, the limit for an archive of its size.</source>
        <translation>解压后超过 %1，超出了此大小压缩包的上限。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln link(s) were left out. The first:</source>
        <translation>
            <numerusform>已跳过 %Ln 个链接。第一个：</numerusform>
        </translation>
    </message>
    <message>
        <source>two corners</source>
        <translation>两个角点</translation>
    </message>
    <message>
        <source>a corner and a size</source>
        <translation>一个角点加尺寸</translation>
    </message>
    <message>
        <source>a centre and a size</source>
        <translation>中心点加尺寸</translation>
    </message>
    <message>
        <source>The file was left out, because its numbers may be %1 or %2.</source>
        <translation>该文件的数字可能表示“%1”或“%2”，已跳过。</translation>
    </message>
    <message>
        <source>The numbers of the boxes fit the images best as %1, and were read so.</source>
        <translation>框的数字按“%1”与图像最吻合，已按此读取。</translation>
    </message>
    <message>
        <source>The numbers of the boxes were read as %1, as the format defines them. They would fit the images better as %2; check them.</source>
        <translation>框的数字已按格式规定的“%1”读取，但按“%2”与图像更吻合，请检查。</translation>
    </message>
    <message>
        <source>A box of %1 was left out, because the file mixes pixels with shares of the image.</source>
        <translation>该文件混用了像素值和比例值，已跳过 %1 的一个框。</translation>
    </message>
    <message>
        <source>The classes are named by their numbers, because %1 does not show which name each number has. Add a classes.csv with rows such as “1,cat”.</source>
        <translation>无法从 %1 确定各编号对应的名称，类别已按编号命名。请添加 classes.csv，每行形如“1,cat”。</translation>
    </message>
    <message>
        <source>The name is not in UTF-8, so it was left out. Rename it.</source>
        <translation>名称不是 UTF-8 编码，已跳过。请重命名。</translation>
    </message>
    <message>
        <source>It is a dead link, or no ordinary file.</source>
        <translation>这是失效的链接，或不是普通文件。</translation>
    </message>
    <message>
        <source>The folder cannot be listed: %1</source>
        <translation>无法列出文件夹内容：%1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) or folder(s) cannot be used. The first:</source>
        <translation>
            <numerusform>%Ln 个文件或文件夹无法使用。第一个：</numerusform>
        </translation>
    </message>
    <message>
        <source>The line was left out, because it is not valid JSON (%1)</source>
        <translation>该行不是有效的 JSON，已跳过（%1）</translation>
    </message>
    <message numerus="yes">
        <source>%Ln line(s) were left out. The first:</source>
        <translation>
            <numerusform>已跳过 %Ln 行。第一行：</numerusform>
        </translation>
    </message>
    <message>
        <source>The line was left out, because it has no “%1”.</source>
        <translation>该行缺少“%1”，已跳过。</translation>
    </message>
    <message>
        <source>Objects of %1 were left out, because they do not each have a class and a box of four numbers.</source>
        <translation>%1 的对象并非都有类别和由四个数字组成的框，已跳过。</translation>
    </message>
    <message>
        <source>To state the form, name the key bbox_xyxy, bbox_xywh or bbox_cxcywh.</source>
        <translation>如需指明形式，请将键命名为 bbox_xyxy、bbox_xywh 或 bbox_cxcywh。</translation>
    </message>
    <message>
        <source>The file has no boxes as Hugging Face&apos;s metadata.jsonl or Ultralytics&apos; NDJSON gives them, in UTF-8.</source>
        <translation>该文件中没有 Hugging Face metadata.jsonl 或 Ultralytics NDJSON 形式（UTF-8 编码）的框。</translation>
    </message>
    <message>
        <source>The file gives web addresses for images that are not here. Boxwright downloads nothing; save the images beside the file.</source>
        <translation>该文件为本地不存在的图像提供了网址。Boxwright 不会下载任何内容，请将图像保存在该文件旁。</translation>
    </message>
    <message>
        <source>The file was left out, because the classes of its shapes may be the choices of “%1” or of “%2”. Rename the right one to “class”.</source>
        <translation>形状的类别可能是“%1”或“%2”的选项，已跳过该文件。请将正确的一个重命名为“class”。</translation>
    </message>
    <message>
        <source>The shapes have no labels, so the choices of “%1” are their classes.</source>
        <translation>形状没有标签，已将“%1”的选项作为其类别。</translation>
    </message>
    <message>
        <source>The shapes have no labels, so their class is the name of their tag, “%1”.</source>
        <translation>形状没有标签，已将其控件名称“%1”作为类别。</translation>
    </message>
    <message>
        <source>The row was left out, because it does not look like “%1”.</source>
        <translation>该行的形式与“%1”不符，已跳过。</translation>
    </message>
    <message>
        <source>%1 and %2 disagree about the order of the classes. Import the file that is right, by its name.</source>
        <translation>%1 和 %2 中的类别顺序不一致。请直接指定正确的文件来导入。</translation>
    </message>
    <message>
        <source>%1 and %2 disagree about the classes. The names in %1 were taken.</source>
        <translation>%1 和 %2 中的类别不一致。已采用 %1 中的名称。</translation>
    </message>
</context>
<context>
    <name>Hub</name>
    <message>
        <source>it is not in the cache, and HF_HUB_OFFLINE is set</source>
        <translation>缓存中没有，且已设置 HF_HUB_OFFLINE</translation>
    </message>
    <message>
        <source>cannot write to %1</source>
        <translation>无法写入 %1</translation>
    </message>
    <message>
        <source>%1. A private or gated model needs a valid token in HF_TOKEN</source>
        <translation>%1。私有或受限的模型需要在 HF_TOKEN 中提供有效的令牌</translation>
    </message>
    <message>
        <source>Cannot get %1: %2.</source>
        <translation>无法获取 %1：%2。</translation>
    </message>
    <message>
        <source>SSL_CERT_FILE names %1, which holds no certificate</source>
        <translation>SSL_CERT_FILE 指向的 %1 中没有证书</translation>
    </message>
    <message>
        <source>%1 redirects too often, or to an unsafe address</source>
        <translation>%1 重定向次数过多，或重定向到不安全的地址</translation>
    </message>
    <message>
        <source>Trying %1 again in %2 s</source>
        <translation>%2 秒后重试 %1</translation>
    </message>
    <message>
        <source>%1 answers with status %2</source>
        <translation>%1 返回状态码 %2</translation>
    </message>
    <message>
        <source>%1 gives no checksum for it</source>
        <translation>%1 未提供其校验和</translation>
    </message>
    <message>
        <source>Downloading %1</source>
        <translation>正在下载 %1</translation>
    </message>
    <message>
        <source>it is larger than 2 GB</source>
        <translation>大小超过 2 GB</translation>
    </message>
    <message>
        <source>what arrived does not match its checksum</source>
        <translation>下载的内容与校验和不符</translation>
    </message>
</context>
<context>
    <name>ImportCounts</name>
    <message>
        <source>Images: %L1 labelled, %L2 empty, %L3 in progress, %L4 unlabelled.</source>
        <translation>图像：%L1 张已标注，%L2 张为空，%L3 张进行中，%L4 张未标注。</translation>
    </message>
    <message>
        <source>Splits: %L1 read, %L2 made.</source>
        <translation>划分：%L1 张读取，%L2 张自动分配。</translation>
    </message>
    <message>
        <source>Files: %L1 used, %L2 irrelevant, %L3 reported.</source>
        <translation>文件：%L1 个已使用，%L2 个无关，%L3 个已报告。</translation>
    </message>
</context>
<context>
    <name>ImportPredictions</name>
    <message>
        <source>Scores from %1 to %2 were scaled to lie from 0 to 1.</source>
        <translation>已将 %1 到 %2 的得分缩放到 0 到 1 之间。</translation>
    </message>
    <message>
        <source>Run %1 holds the predictions of %2: %3.</source>
        <translation>运行 %1 保存了 %2 的预测：%3。</translation>
    </message>
</context>
<context>
    <name>Importer</name>
    <message>
        <source>The label files have no class named “%1”.</source>
        <translation>标注文件中没有名为“%1”的类别。</translation>
    </message>
    <message>
        <source>Added %1.</source>
        <translation>已添加 %1。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln suggestion(s) wait on the Label page.</source>
        <translation>
            <numerusform>标注页上有 %Ln 条建议待处理。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out the suggestions for %Ln done image(s).</source>
        <translation>
            <numerusform>已略去 %Ln 张已完成图像的建议。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln image(s) without a label file stay unlabelled.</source>
        <translation>
            <numerusform>%Ln 张没有标注文件的图像保持未标注。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Renamed or left out %Ln class(es), as in the last import of this source.</source>
        <translation>
            <numerusform>已按上次导入此来源的方式重命名或跳过 %Ln 个类别。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The project already had %Ln image(s).</source>
        <translation>
            <numerusform>%Ln 张图像已在项目中。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Found %Ln moved file(s).</source>
        <translation>
            <numerusform>找到 %Ln 个已移动的文件。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Replaced the labels of %Ln image(s).</source>
        <translation>
            <numerusform>已替换 %Ln 张图像的标注。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Took the bounding box of %Ln polygon(s) or other shape(s).</source>
        <translation>
            <numerusform>已将 %Ln 个多边形或其他形状转换为外接框。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Took the newer labels of %Ln image(s).</source>
        <translation>
            <numerusform>已采用 %Ln 张图像的较新标注。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Kept this project&apos;s labels in %Ln conflict(s).</source>
        <translation>
            <numerusform>%Ln 处冲突保留了本项目的标注。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Skipped %Ln nearly identical frame(s).</source>
        <translation>
            <numerusform>已跳过 %Ln 个几乎相同的帧。</numerusform>
        </translation>
    </message>
    <message>
        <source>Reading</source>
        <translation>正在读取</translation>
    </message>
    <message>
        <source>%1 is a project, which can only be merged. Export its labels, and import those as suggestions.</source>
        <translation>%1 是一个项目，只能合并。请先导出它的标注，再作为建议导入。</translation>
    </message>
    <message>
        <source>Storing labels</source>
        <translation>正在保存标注</translation>
    </message>
    <message>
        <source>The project already has other labels for this image, and keeps them.</source>
        <translation>项目中此图像已有其他标注，将予以保留。</translation>
    </message>
</context>
<context>
    <name>Inside</name>
    <message>
        <source>Lost: %1</source>
        <translation>丢失：%1</translation>
    </message>
    <message>
        <source>Box %1: %2</source>
        <translation>框 %1：%2</translation>
    </message>
    <message>
        <source>Row %1, column %2 is responsible for nothing.</source>
        <translation>第 %1 行第 %2 列不负责任何目标。</translation>
    </message>
    <message>
        <source>Row %1, column %2 is responsible for: %3.</source>
        <translation>第 %1 行第 %2 列负责：%3。</translation>
    </message>
</context>
<context>
    <name>Inspector</name>
    <message>
        <source>An ONNX model gives only its boxes, so there is nothing to show inside it.</source>
        <translation>ONNX 模型只输出检测框，因此没有可显示的内部信息。</translation>
    </message>
</context>
<context>
    <name>Levels</name>
    <message>
        <source>The value for white must be above that for black.</source>
        <translation>白色的值必须大于黑色的值。</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 到 %2</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>As the system</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>&amp;Appearance</source>
        <translation>外观(&amp;A)</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>%1 (model-translated)</source>
        <translation>%1（模型翻译）</translation>
    </message>
    <message>
        <source>Lan&amp;guage</source>
        <translation>语言(&amp;G)</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>The language changes when Boxwright next starts.</source>
        <translation>语言将在下次启动 Boxwright 时生效。</translation>
    </message>
    <message>
        <source>Show the &amp;log file</source>
        <translation>显示日志文件(&amp;L)</translation>
    </message>
    <message>
        <source>Log file</source>
        <translation>日志文件</translation>
    </message>
    <message>
        <source>&amp;About Boxwright</source>
        <translation>关于 Boxwright(&amp;A)</translation>
    </message>
    <message>
        <source>About Boxwright</source>
        <translation>关于 Boxwright</translation>
    </message>
    <message>
        <source>Boxwright %1, under the MIT licence.

It uses Qt, LibTorch, OpenCV, FFmpeg and other libraries, under their own licences. That build of FFmpeg is under the GPL.

The German and Chinese texts are model-translated.</source>
        <translation>Boxwright %1，采用 MIT 许可证。

本软件使用 Qt、LibTorch、OpenCV、FFmpeg 等库，它们适用各自的许可证。所用的 FFmpeg 版本采用 GPL。

德文和中文文本由模型翻译。</translation>
    </message>
</context>
<context>
    <name>Merger</name>
    <message>
        <source>The two projects labelled different contents of this file. This one keeps its labels.</source>
        <translation>两个项目标注此文件时，文件内容不同。已保留本项目的标注。</translation>
    </message>
    <message>
        <source>The file is not here. Its labels were added: relink its folder to use them.</source>
        <translation>找不到该文件。其标注已添加，重新链接所在文件夹后即可使用。</translation>
    </message>
    <message numerus="yes">
        <source>Both projects changed this image. It keeps its %Ln box(es); the other has %L1, by %2.</source>
        <translation>
            <numerusform>两个项目都更改了此图像。已保留本项目的 %Ln 个框；另一项目有 %L1 个，标注者：%2。</numerusform>
        </translation>
    </message>
    <message>
        <source>an unnamed user</source>
        <translation>未署名用户</translation>
    </message>
    <message>
        <source>Merging</source>
        <translation>正在合并</translation>
    </message>
</context>
<context>
    <name>ModelWording</name>
    <message>
        <source>A modern detector that learns in minutes on a CPU.</source>
        <translation>现代检测器，用 CPU 几分钟即可完成训练。</translation>
    </message>
    <message>
        <source>A wider and deeper nano, for a GPU, a long run or thousands of images.</source>
        <translation>更宽更深的 nano，适合 GPU、长时间训练或数千张图像。</translation>
    </message>
    <message>
        <source>The 2016 paper&apos;s Darknet-19, with anchors clustered from your labels.</source>
        <translation>2016 年论文中的 Darknet-19，锚框由您的标注聚类得到。</translation>
    </message>
    <message>
        <source>YOLOv1&apos;s loss on a small network that learns from a few hundred images on a CPU.</source>
        <translation>采用 YOLOv1 损失的小型网络，用 CPU 和几百张图像即可训练。</translation>
    </message>
    <message>
        <source>The 24-layer network of the 2015 paper. It has 270 million weights, and needs a GPU and many thousands of images.</source>
        <translation>2015 年论文中的 24 层网络，有 2.7 亿个权重，需要 GPU 和成千上万张图像。</translation>
    </message>
    <message>
        <source>Grid (S)</source>
        <translation>网格（S）</translation>
    </message>
    <message>
        <source>Cells along each side. A cell finds one object, so crowded images need more.</source>
        <translation>每边的单元格数。每个单元格只检测一个目标，目标密集的图像需要更多单元格。</translation>
    </message>
    <message>
        <source>Boxes per cell (B)</source>
        <translation>每格框数（B）</translation>
    </message>
    <message>
        <source>How many boxes each cell proposes.</source>
        <translation>每个单元格预测的框数。</translation>
    </message>
    <message>
        <source>Anchors</source>
        <translation>锚框</translation>
    </message>
    <message>
        <source>How many typical box shapes are clustered from the labels.</source>
        <translation>从标注中聚类出的典型框形状的数量。</translation>
    </message>
    <message>
        <source>λ coord</source>
        <translation>λ coord</translation>
    </message>
    <message>
        <source>The weight of centre and size errors in the loss.</source>
        <translation>中心和尺寸误差在损失中的权重。</translation>
    </message>
    <message>
        <source>λ noobj</source>
        <translation>λ noobj</translation>
    </message>
    <message>
        <source>The weight of confidence errors where there is no object.</source>
        <translation>无目标处置信度误差的权重。</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>宽度</translation>
    </message>
    <message>
        <source>The channels of the widest layers. The papers use 1024; fewer train sooner.</source>
        <translation>最宽层的通道数。论文中为 1024；越少训练越快。</translation>
    </message>
    <message>
        <source>Confidence</source>
        <translation>置信度</translation>
    </message>
    <message>
        <source>One line falls as real objects are trusted, the other as the rest is ignored. Either may rise at first.</source>
        <translation>一条线随模型确信真实目标而下降，另一条随模型忽略其余区域而下降。两者起初都可能上升。</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>中心</translation>
    </message>
    <message>
        <source>How far box centres are from the labels&apos;. It falls as boxes land on their objects.</source>
        <translation>框中心与标注中心的距离。框越对准目标，该值越低。</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>尺寸</translation>
    </message>
    <message>
        <source>The error in width and height. If it stays high, look for loosely drawn labels.</source>
        <translation>宽和高的误差。如果居高不下，请检查是否有不够贴合的标注。</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>背景</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>框</translation>
    </message>
    <message>
        <source>How badly boxes overlap their labels. If it stays high, look for loosely drawn labels.</source>
        <translation>框与标注的重叠误差。如果居高不下，请检查是否有不够贴合的标注。</translation>
    </message>
    <message>
        <source>No object</source>
        <translation>无目标</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>The error in naming objects. If it stays high, classes look alike or some labels are wrong.</source>
        <translation>目标分类的误差。如果居高不下，说明类别外观相似或部分标注有误。</translation>
    </message>
</context>
<context>
    <name>Plan</name>
    <message>
        <source>Start from</source>
        <translation>起点</translation>
    </message>
    <message>
        <source>%1, to be downloaded</source>
        <translation>%1（待下载）</translation>
    </message>
    <message numerus="yes">
        <source>%Ln box(es) under %1 pixels</source>
        <translation>
            <numerusform>%Ln 个框小于 %1 像素</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln box(es) too large for a tile</source>
        <translation>
            <numerusform>%Ln 个框对切片来说太大</numerusform>
        </translation>
    </message>
    <message>
        <source>Hard to learn</source>
        <translation>难以学习</translation>
    </message>
    <message>
        <source>Every val image is a copy of a training image, so there will be no scores</source>
        <translation>每张 val 图像都是训练图像的副本，因此不会有评分</translation>
    </message>
    <message>
        <source>At full resolution</source>
        <translation>原始分辨率</translation>
    </message>
    <message>
        <source>No val image has boxes, so there will be no scores</source>
        <translation>val 图像都没有框，因此不会有评估指标</translation>
    </message>
    <message numerus="yes">
        <source>%1; left out %Ln image(s) seen in training</source>
        <translation>
            <numerusform>%1；已排除 %Ln 张训练中见过的图像</numerusform>
        </translation>
    </message>
    <message>
        <source>About %1 GB</source>
        <translation>约 %1 GB</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>%1 at %2×%3</source>
        <translation>%1，输入 %2×%3</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>切片</translation>
    </message>
    <message>
        <source>Pixel values</source>
        <translation>像素值</translation>
    </message>
    <message>
        <source>Batch</source>
        <translation>批大小</translation>
    </message>
    <message>
        <source>Learning rate</source>
        <translation>学习率</translation>
    </message>
    <message>
        <source>Training set</source>
        <translation>训练集</translation>
    </message>
    <message>
        <source>Validation</source>
        <translation>验证集</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>设备</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>内存</translation>
    </message>
    <message>
        <source>%1 (auto): %2</source>
        <translation>%1（自动）：%2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
</context>
<context>
    <name>Planning</name>
    <message>
        <source>There is nothing to train on: no image is labelled and marked done.</source>
        <translation>没有可训练的数据：没有已标注并标记为已完成的图像。</translation>
    </message>
    <message>
        <source>There is nothing to train on: no done image is in the train split.</source>
        <translation>没有可训练的数据：train 划分中没有已完成的图像。</translation>
    </message>
    <message>
        <source>There is nothing to train on: the done images of the train split have no boxes.</source>
        <translation>没有可训练的数据：train 划分中已完成的图像都没有框。</translation>
    </message>
    <message>
        <source>There is nothing to train on: every box of the train split is marked as a crowd or as difficult.</source>
        <translation>没有可训练的内容：train 中的每个框都被标记为群体或困难。</translation>
    </message>
    <message>
        <source>%1 has a fixed grid, so it cannot work in tiles.</source>
        <translation>%1 的网格是固定的，无法使用切片。</translation>
    </message>
    <message>
        <source>%1 cannot start from a %2 model.</source>
        <translation>%1 无法以 %2 模型为起点。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must stay %2, as in the model to start from.</source>
        <translation>“%1”必须保持为 %2，与起点模型一致。</translation>
    </message>
    <message>
        <source>There is nothing to train on: every box is too large for a tile. Use larger tiles, or none.</source>
        <translation>没有可训练的内容：每个框对切片来说都太大。请使用更大的切片，或不使用切片。</translation>
    </message>
</context>
<context>
    <name>PreLabeller</name>
    <message>
        <source>The model is looking</source>
        <translation>模型正在检测</translation>
    </message>
</context>
<context>
    <name>Predicting</name>
    <message>
        <source>Detecting</source>
        <translation>正在检测</translation>
    </message>
    <message numerus="yes">
        <source>Left out %Ln image(s) that the imported predictions do not cover.</source>
        <translation>
            <numerusform>已跳过导入的预测未覆盖的 %Ln 张图像。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out %Ln image(s) that the model trained on, or copies of them.</source>
        <translation>
            <numerusform>已跳过 %Ln 张模型训练时用过的图像或其副本。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out %Ln image(s) that cannot be read.</source>
        <translation>
            <numerusform>已跳过 %Ln 张无法读取的图像。</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing in the %1 split could be judged, because none of its images can be read. %2</source>
        <translation>%1 划分中的图像均无法读取，因此无法作出任何评判。%2</translation>
    </message>
    <message>
        <source>The %1 split has no done images to score.</source>
        <translation>%1 划分中没有可供评估的已完成图像。</translation>
    </message>
    <message>
        <source>The predictions of run %1 cover no image of the %2 split.</source>
        <translation>运行 %1 的预测未覆盖 %2 划分中的任何图像。</translation>
    </message>
    <message>
        <source>Run %1 trained on every image that is now in this split, or on a copy of it, so they cannot score it.</source>
        <translation>此划分现有的图像或其副本都被运行 %1 用于训练，无法用来评估它。</translation>
    </message>
</context>
<context>
    <name>Project</name>
    <message>
        <source>%1 already exists. Choose another name for the new project.</source>
        <translation>%1 已存在。请为新项目使用其他名称。</translation>
    </message>
    <message>
        <source>Cannot create the folder %1.</source>
        <translation>无法创建文件夹 %1。</translation>
    </message>
    <message>
        <source>There is no project at %1.</source>
        <translation>%1 处没有项目。</translation>
    </message>
    <message>
        <source>%1 is not a Boxwright project. A project is a folder that holds %2.</source>
        <translation>%1 不是 Boxwright 项目。项目是包含 %2 的文件夹。</translation>
    </message>
</context>
<context>
    <name>Report</name>
    <message>
        <source>Scored on %1, split %2: %3.</source>
        <translation>评估于 %1，%2 划分：%3。</translation>
    </message>
    <message>
        <source>Counts are at confidence %1 and IoU %2.</source>
        <translation>计数基于置信度 %1 和 IoU %2。</translation>
    </message>
    <message>
        <source>Counts are at each class&apos;s own confidence, and IoU %1.</source>
        <translation>计数基于各类别自己的置信度和 IoU %1。</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>指标</translation>
    </message>
    <message>
        <source>Counts</source>
        <translation>计数</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>Error types</source>
        <translation>错误类型</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>dAP50</source>
        <translation>dAP50</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>数量</translation>
    </message>
    <message>
        <source>Recall by size</source>
        <translation>各尺寸召回率</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>尺寸</translation>
    </message>
    <message>
        <source>Recall</source>
        <translation>召回率</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>漏检</translation>
    </message>
    <message>
        <source>By confidence</source>
        <translation>按置信度</translation>
    </message>
    <message>
        <source>Confidence</source>
        <translation>置信度</translation>
    </message>
    <message>
        <source>Precision against recall</source>
        <translation>精确率-召回率曲线</translation>
    </message>
    <message>
        <source>Confusion matrix</source>
        <translation>混淆矩阵</translation>
    </message>
    <message>
        <source>Costliest errors</source>
        <translation>影响最大的错误</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>指标</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>数值</translation>
    </message>
    <message>
        <source>Boxes</source>
        <translation>框</translation>
    </message>
    <message>
        <source>Hits</source>
        <translation>命中</translation>
    </message>
    <message>
        <source>False alarms</source>
        <translation>误检</translation>
    </message>
    <message>
        <source>Misses</source>
        <translation>漏检</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>精确率</translation>
    </message>
    <message>
        <source>F1</source>
        <translation>F1</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>图像</translation>
    </message>
    <message>
        <source>Solid boxes are labels, dashed ones predictions.</source>
        <translation>实线框为标注，虚线框为预测。</translation>
    </message>
    <message>
        <source>%1 was not written: a report&apos;s name must end in .html.</source>
        <translation>未写入 %1：报告的文件名必须以 .html 结尾。</translation>
    </message>
</context>
<context>
    <name>Rescan</name>
    <message numerus="yes">
        <source>%Ln image(s) in other folders of a labelled data set, this one first, were left out. Import a folder to add it.</source>
        <translation>
            <numerusform>已跳过已标注数据集其他文件夹中的 %Ln 张图像，这是第一张。导入相应文件夹即可添加。</numerusform>
        </translation>
    </message>
    <message>
        <source>Looking for files</source>
        <translation>正在查找文件</translation>
    </message>
    <message>
        <source>The file is missing. Its labels are kept.</source>
        <translation>文件缺失。其标注已保留。</translation>
    </message>
    <message>
        <source>The file has changed since it was added. Its labels are kept.</source>
        <translation>文件在添加后已更改。其标注已保留。</translation>
    </message>
    <message numerus="yes">
        <source>Added %Ln image(s).</source>
        <translation>
            <numerusform>已添加 %Ln 张图像。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Found %Ln moved file(s).</source>
        <translation>
            <numerusform>找到 %Ln 个已移动的文件。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Could not find %Ln file(s).</source>
        <translation>
            <numerusform>有 %Ln 个文件未找到。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Flagged %Ln changed file(s).</source>
        <translation>
            <numerusform>已标记 %Ln 个有更改的文件。</numerusform>
        </translation>
    </message>
    <message>
        <source>No file is new, missing or changed.</source>
        <translation>没有新增、缺失或更改的文件。</translation>
    </message>
    <message>
        <source>%1 is not a folder.</source>
        <translation>%1 不是文件夹。</translation>
    </message>
</context>
<context>
    <name>Review</name>
    <message>
        <source>%1 (crowd)</source>
        <translation>%1（群体）</translation>
    </message>
    <message>
        <source>False: %1</source>
        <translation>误检：%1</translation>
    </message>
    <message>
        <source>Missed: %1</source>
        <translation>漏检：%1</translation>
    </message>
    <message>
        <source>Label: %1</source>
        <translation>标注：%1</translation>
    </message>
    <message>
        <source>Model: %1</source>
        <translation>模型：%1</translation>
    </message>
    <message>
        <source>This image&apos;s labels have changed. Wait for the new scores.</source>
        <translation>此图像的标注已更改。请等待指标更新。</translation>
    </message>
</context>
<context>
    <name>ReviewWording</name>
    <message>
        <source>Class</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>The box fits a label of another class.</source>
        <translation>框与其他类别的标注吻合。</translation>
    </message>
    <message>
        <source>Localization</source>
        <translation>定位</translation>
    </message>
    <message>
        <source>The class is right, but the box overlaps its label too little.</source>
        <translation>类别正确，但框与标注重叠太少。</translation>
    </message>
    <message>
        <source>Both</source>
        <translation>类别和定位</translation>
    </message>
    <message>
        <source>The box lies poorly on a label of another class.</source>
        <translation>框落在其他类别的标注上，且位置不准。</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>重复</translation>
    </message>
    <message>
        <source>A surer prediction has already taken this label.</source>
        <translation>此标注已与置信度更高的预测匹配。</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>背景</translation>
    </message>
    <message>
        <source>There is no label here.</source>
        <translation>此处没有标注。</translation>
    </message>
    <message>
        <source>Miss</source>
        <translation>漏检</translation>
    </message>
    <message>
        <source>Nothing was predicted for this label.</source>
        <translation>此标注没有对应的预测。</translation>
    </message>
    <message>
        <source>Missing label</source>
        <translation>漏标</translation>
    </message>
    <message>
        <source>The model sees an object here that has no label.</source>
        <translation>模型在此处发现了没有标注的目标。</translation>
    </message>
    <message>
        <source>Wrong class</source>
        <translation>类别有误</translation>
    </message>
    <message>
        <source>The model takes this label for another class.</source>
        <translation>模型认为此标注属于其他类别。</translation>
    </message>
    <message>
        <source>Badly placed</source>
        <translation>位置不准</translation>
    </message>
    <message>
        <source>The model puts this label&apos;s box elsewhere.</source>
        <translation>模型认为此标注的框应在别处。</translation>
    </message>
    <message>
        <source>Spurious label</source>
        <translation>多余标注</translation>
    </message>
    <message>
        <source>The model sees nothing under this label.</source>
        <translation>模型在此标注处未发现目标。</translation>
    </message>
    <message>
        <source>Duplicate label</source>
        <translation>重复标注</translation>
    </message>
    <message>
        <source>Another label covers the same object.</source>
        <translation>同一目标上已有另一个标注。</translation>
    </message>
    <message>
        <source>With objects, flagged</source>
        <translation>有目标，已报警</translation>
    </message>
    <message>
        <source>The image has objects, and the model found something.</source>
        <translation>图像中有目标，模型也有检出。</translation>
    </message>
    <message>
        <source>With objects, passed</source>
        <translation>有目标，已放行</translation>
    </message>
    <message>
        <source>The image has objects, but the model found nothing.</source>
        <translation>图像中有目标，但模型没有检出。</translation>
    </message>
    <message>
        <source>Empty, alarm</source>
        <translation>无目标，已报警</translation>
    </message>
    <message>
        <source>The image is empty, but the model found something.</source>
        <translation>图像中没有目标，但模型有检出。</translation>
    </message>
    <message>
        <source>Empty, passed</source>
        <translation>无目标，已放行</translation>
    </message>
    <message>
        <source>The image is empty, and the model found nothing.</source>
        <translation>图像中没有目标，模型也没有检出。</translation>
    </message>
    <message>
        <source>Small</source>
        <translation>小</translation>
    </message>
    <message>
        <source>Under 32×32 pixels in area.</source>
        <translation>面积小于 32×32 像素。</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>中</translation>
    </message>
    <message>
        <source>From 32×32 to under 96×96 pixels in area.</source>
        <translation>面积不小于 32×32 且小于 96×96 像素。</translation>
    </message>
    <message>
        <source>Large</source>
        <translation>大</translation>
    </message>
    <message>
        <source>96×96 pixels in area or more.</source>
        <translation>面积不小于 96×96 像素。</translation>
    </message>
    <message>
        <source>left</source>
        <translation>左</translation>
    </message>
    <message>
        <source>top</source>
        <translation>上</translation>
    </message>
    <message>
        <source>right</source>
        <translation>右</translation>
    </message>
    <message>
        <source>bottom</source>
        <translation>下</translation>
    </message>
    <message>
        <source>confidence</source>
        <translation>置信度</translation>
    </message>
    <message>
        <source>class</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>Run %1 · %2</source>
        <translation>运行 %1 · %2</translation>
    </message>
</context>
<context>
    <name>Rounds</name>
    <message>
        <source>Learning, round %1</source>
        <translation>正在学习，第 %1 回合</translation>
    </message>
</context>
<context>
    <name>RunList</name>
    <message>
        <source>%1 has no run %2.</source>
        <translation>%1 中没有运行 %2。</translation>
    </message>
    <message>
        <source>Run %1 is already training.</source>
        <translation>运行 %1 已在训练中。</translation>
    </message>
</context>
<context>
    <name>Runs</name>
    <message>
        <source>This project has no trained model yet. Train one first.</source>
        <translation>此项目还没有训练好的模型。请先训练。</translation>
    </message>
    <message>
        <source>Run %1 holds imported predictions, and no model.</source>
        <translation>运行 %1 只有导入的预测，没有模型。</translation>
    </message>
    <message>
        <source>Run %1 has no model: %2 does not exist.</source>
        <translation>运行 %1 没有模型：%2 不存在。</translation>
    </message>
</context>
<context>
    <name>Sample</name>
    <message>
        <source>%1 is not empty. Choose a new folder for the sample project.</source>
        <translation>%1 不为空。请为示例项目选择新文件夹。</translation>
    </message>
    <message>
        <source>Drawing scenes</source>
        <translation>正在生成场景</translation>
    </message>
</context>
<context>
    <name>SaveDetections</name>
    <message>
        <source>%1 already exists. Remove it, or save into another folder.</source>
        <translation>%1 已存在。请将其删除，或保存到其他文件夹。</translation>
    </message>
    <message>
        <source>Saving results</source>
        <translation>正在保存结果</translation>
    </message>
</context>
<context>
    <name>Schema</name>
    <message>
        <source>%1 is not part of a Boxwright project.</source>
        <translation>%1 不属于 Boxwright 项目。</translation>
    </message>
    <message>
        <source>%1 is older than any released version of Boxwright.</source>
        <translation>%1 早于 Boxwright 的所有已发布版本。</translation>
    </message>
    <message>
        <source>%1 was made by a newer version of Boxwright. Update to open it.</source>
        <translation>%1 由更高版本的 Boxwright 创建。请更新后再打开。</translation>
    </message>
    <message>
        <source>%1 is open in another program, in a mode that is unsafe over a network. Close it there first.</source>
        <translation>%1 已在另一个程序中打开，其模式在网络上不安全。请先在那里关闭它。</translation>
    </message>
    <message>
        <source>Cannot create %1: %2.</source>
        <translation>无法创建 %1：%2。</translation>
    </message>
</context>
<context>
    <name>SegmenterFile</name>
    <message>
        <source>%1 You can get its model.safetensors (%2 MB) on another computer, and save that as %3.</source>
        <translation>%1 可以在另一台电脑上获取它的 model.safetensors（%2 MB），并保存为 %3。</translation>
    </message>
</context>
<context>
    <name>Segmenting</name>
    <message>
        <source>The point %1 is outside %2, which is %3 pixels.</source>
        <translation>点 %1 在 %2 之外，该图像为 %3 像素。</translation>
    </message>
    <message>
        <source>Learning how the boxes are drawn</source>
        <translation>正在学习画框的风格</translation>
    </message>
    <message>
        <source>Trying where tightening helps</source>
        <translation>正在测试贴合在哪些类别上有帮助</translation>
    </message>
    <message>
        <source>Tightening</source>
        <translation>正在贴合</translation>
    </message>
</context>
<context>
    <name>Selection</name>
    <message>
        <source>Hit</source>
        <translation>命中</translation>
    </message>
    <message>
        <source>The prediction matches its label.</source>
        <translation>预测与标注匹配。</translation>
    </message>
    <message>
        <source>Errors, costliest first</source>
        <translation>错误（按影响排序）</translation>
    </message>
    <message>
        <source>Likely label mistakes</source>
        <translation>疑似标注错误</translation>
    </message>
    <message>
        <source>Judged: the model is wrong</source>
        <translation>已判定：模型有误</translation>
    </message>
    <message>
        <source>Hits</source>
        <translation>命中</translation>
    </message>
    <message>
        <source>False alarms</source>
        <translation>误检</translation>
    </message>
    <message>
        <source>Misses</source>
        <translation>漏检</translation>
    </message>
    <message>
        <source>Error type: %1</source>
        <translation>错误类型：%1</translation>
    </message>
    <message>
        <source>Misses of size: %1</source>
        <translation>漏检尺寸：%1</translation>
    </message>
    <message>
        <source>Images: %1</source>
        <translation>图像：%1</translation>
    </message>
    <message>
        <source>Predicted %1, no label</source>
        <translation>预测为 %1，无标注</translation>
    </message>
    <message>
        <source>Labelled %1, not found</source>
        <translation>标注为 %1，未检出</translation>
    </message>
    <message>
        <source>Labelled %1, predicted %2</source>
        <translation>标注为 %1，预测为 %2</translation>
    </message>
    <message>
        <source>Class: %1</source>
        <translation>类别：%1</translation>
    </message>
    <message>
        <source>Errors of class: %1</source>
        <translation>该类别的错误：%1</translation>
    </message>
    <message>
        <source>All errors</source>
        <translation>所有错误</translation>
    </message>
</context>
<context>
    <name>SizeBand</name>
    <message>
        <source>%1 px or more</source>
        <translation>%1 像素及以上</translation>
    </message>
    <message>
        <source>Under %1 px</source>
        <translation>小于 %1 像素</translation>
    </message>
    <message>
        <source>%1 to %2 px</source>
        <translation>%1 到 %2 像素</translation>
    </message>
</context>
<context>
    <name>Spot</name>
    <message>
        <source>%1, IoU %2</source>
        <translation>%1，IoU %2</translation>
    </message>
    <message>
        <source>%1 on %2, IoU %3</source>
        <comment>a prediction on a label</comment>
        <translation>%1（标注为 %2），IoU %3</translation>
    </message>
</context>
<context>
    <name>Start</name>
    <message>
        <source>Training cannot start from %1, because an ONNX model can only detect.</source>
        <translation>无法从 %1 开始训练，因为 ONNX 模型只能用于检测。</translation>
    </message>
    <message>
        <source>Run %1</source>
        <translation>运行 %1</translation>
    </message>
    <message>
        <source>Scratch</source>
        <translation>从零开始</translation>
    </message>
    <message>
        <source>Built-in weights</source>
        <translation>内置权重</translation>
    </message>
    <message>
        <source>ResNet-18, ImageNet</source>
        <translation>ResNet-18，ImageNet</translation>
    </message>
</context>
<context>
    <name>Storage</name>
    <message>
        <source>Cannot write to %1: there is not enough space on its disk.</source>
        <translation>无法写入 %1：磁盘空间不足。</translation>
    </message>
    <message>
        <source>Cannot write to %1: it is read-only.</source>
        <translation>无法写入 %1：它是只读的。</translation>
    </message>
    <message>
        <source>Cannot write to %1: %2. Its disk has %3 of free space, but your quota may be used up.</source>
        <translation>无法写入 %1：%2。磁盘还有 %3 可用空间，但您的配额可能已用完。</translation>
    </message>
    <message>
        <source>the write failed</source>
        <translation>写入失败</translation>
    </message>
</context>
<context>
    <name>Survey</name>
    <message>
        <source>Reading image files</source>
        <translation>正在读取图像文件</translation>
    </message>
    <message>
        <source>Comparing pictures</source>
        <translation>正在比较图像</translation>
    </message>
</context>
<context>
    <name>Tables</name>
    <message>
        <source>Mean recall, best %1</source>
        <translation>平均召回率（前 %1 个）</translation>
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
        <translation>mAP（小目标）</translation>
    </message>
    <message>
        <source>mAP, medium</source>
        <translation>mAP（中目标）</translation>
    </message>
    <message>
        <source>mAP, large</source>
        <translation>mAP（大目标）</translation>
    </message>
    <message>
        <source>Mean recall, small</source>
        <translation>平均召回率（小目标）</translation>
    </message>
    <message>
        <source>Mean recall, medium</source>
        <translation>平均召回率（中目标）</translation>
    </message>
    <message>
        <source>Mean recall, large</source>
        <translation>平均召回率（大目标）</translation>
    </message>
    <message>
        <source>VOC mAP, 11 points</source>
        <translation>VOC mAP（11 点）</translation>
    </message>
    <message>
        <source>VOC mAP, all points</source>
        <translation>VOC mAP（所有点）</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>标注</translation>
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
        <translation>VOC AP</translation>
    </message>
    <message>
        <source>Conf.</source>
        <translation>置信度</translation>
    </message>
    <message>
        <source>Hits</source>
        <translation>命中</translation>
    </message>
    <message>
        <source>False</source>
        <translation>误检</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>漏检</translation>
    </message>
    <message>
        <source>Prec.</source>
        <translation>精确率</translation>
    </message>
    <message>
        <source>Recall</source>
        <translation>召回率</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>ms/image</source>
        <translation>毫秒/张</translation>
    </message>
</context>
<context>
    <name>Threshold</name>
    <message>
        <source>No threshold gives a precision of %1. The best is %2.</source>
        <translation>没有阈值能使精确率达到 %1。最高为 %2。</translation>
    </message>
    <message>
        <source>No threshold gives a recall of %1. The best is %2.</source>
        <translation>没有阈值能使召回率达到 %1。最高为 %2。</translation>
    </message>
    <message>
        <source>The model finds nothing at any threshold.</source>
        <translation>模型在任何阈值下都没有检出目标。</translation>
    </message>
    <message>
        <source>No threshold meets the goal for %1, so the overall one applies.</source>
        <translation>没有阈值能使 %1 达到要求，将使用总体阈值。</translation>
    </message>
</context>
<context>
    <name>Train</name>
    <message>
        <source>Run %1 holds imported predictions, so it cannot train.</source>
        <translation>运行 %1 保存的是导入的预测，无法训练。</translation>
    </message>
    <message>
        <source>Run %1 learns in rounds while you label, so it cannot be resumed. A new run can start from its model.</source>
        <translation>运行 %1 是在标注时按回合学习的，无法恢复。可以用其模型作为新运行的起点。</translation>
    </message>
    <message>
        <source>Run %1 is a model that was trained elsewhere, so it cannot be resumed.</source>
        <translation>运行 %1 是在别处训练的模型，因此无法继续。</translation>
    </message>
    <message>
        <source>The options and labels of run %1 were lost, so it cannot be resumed. A new run can start from its model.</source>
        <translation>运行 %1 的选项和标注已丢失，无法恢复。可以用其模型作为新运行的起点。</translation>
    </message>
    <message>
        <source>Run %1 cannot go on: its checkpoint %2 does not exist. A new run can start from its model.</source>
        <translation>运行 %1 无法继续：检查点 %2 不存在。可以用其模型作为新运行的起点。</translation>
    </message>
    <message>
        <source>Run %1 has already trained for %2 epochs in %3. To extend it, give a larger total of epochs or minutes.</source>
        <translation>运行 %1 已训练 %2 轮，用时 %3。如需延长，请指定更大的总轮数或总分钟数。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln round(s)</source>
        <translation>
            <numerusform>%Ln 个回合</numerusform>
        </translation>
    </message>
    <message>
        <source>recovered</source>
        <translation>已找回</translation>
    </message>
    <message>
        <source>imported</source>
        <translation>已导入</translation>
    </message>
    <message>
        <source>added</source>
        <translation>已添加</translation>
    </message>
    <message>
        <source>%1, run.sqlite damaged</source>
        <translation>%1，run.sqlite 已损坏</translation>
    </message>
    <message>
        <source>Reading image files…</source>
        <translation>正在读取图像文件…</translation>
    </message>
    <message>
        <source>Downloading the pretrained weights…</source>
        <translation>正在下载预训练权重…</translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation>正在启动…</translation>
    </message>
    <message>
        <source>Scoring…</source>
        <translation>正在评估…</translation>
    </message>
    <message>
        <source>Paused at epoch %1</source>
        <translation>已在第 %1 轮暂停</translation>
    </message>
    <message>
        <source>Epoch %1 · loss %2 · mAP50 %3 · %4 images/s · %5 left</source>
        <translation>第 %1 轮 · 损失 %2 · mAP50 %3 · %4 张/秒 · 剩余 %5</translation>
    </message>
    <message>
        <source>Run %1 finished after %2 epochs in %3: val mAP %4, mAP50 %5.</source>
        <translation>运行 %1 已结束，共 %2 轮，用时 %3：val mAP %4，mAP50 %5。</translation>
    </message>
    <message>
        <source>Run %1 stopped after %2 epochs in %3: val mAP %4, mAP50 %5.</source>
        <translation>运行 %1 已停止，共 %2 轮，用时 %3：val mAP %4，mAP50 %5。</translation>
    </message>
    <message>
        <source>Run %1 stays the current model: it is pinned, or the new run did not score better on today&apos;s labels.</source>
        <translation>运行 %1 仍是当前模型：它已被固定，或新运行在现有标注上的得分没有更高。</translation>
    </message>
    <message>
        <source>Run %1:</source>
        <translation>运行 %1：</translation>
    </message>
    <message>
        <source>%1 So it starts from scratch.</source>
        <translation>%1因此将从零开始训练。</translation>
    </message>
</context>
<context>
    <name>TrainingLoop</name>
    <message>
        <source>Memory ran out, so the batch is now %1.</source>
        <translation>内存不足，批大小已改为 %1。</translation>
    </message>
    <message>
        <source>The loss keeps turning infinite or undefined. Try a lower learning rate.</source>
        <translation>损失反复变为无穷大或无效值。请尝试降低学习率。</translation>
    </message>
    <message>
        <source>The loss became infinite or undefined, so training went back to epoch %1 and halved its learning rate.</source>
        <translation>损失变为无穷大或无效值，训练已回退到第 %1 轮，并将学习率减半。</translation>
    </message>
    <message>
        <source>There was not enough memory to score the model at epoch %1.</source>
        <translation>内存不足，未能在第 %1 轮评估模型。</translation>
    </message>
</context>
<context>
    <name>Video</name>
    <message>
        <source>The video is cut short or damaged from frame %1 (%2) on.</source>
        <translation>视频从第 %1 帧（%2）起不完整或已损坏。</translation>
    </message>
    <message numerus="yes">
        <source>The video is damaged at frame %1 (%2), and %Ln frame(s) had to be left out.</source>
        <translation>
            <numerusform>视频在第 %1 帧（%2）处损坏，已略过 %Ln 帧。</numerusform>
        </translation>
    </message>
    <message>
        <source>The video is damaged near frame %1 (%2). Frames there may be missing or look wrong.</source>
        <translation>视频在第 %1 帧（%2）附近损坏，该处的帧可能缺失或显示异常。</translation>
    </message>
    <message numerus="yes">
        <source>Damage in %Ln place(s). The first:</source>
        <translation>
            <numerusform>有 %Ln 处损坏。第一处：</numerusform>
        </translation>
    </message>
    <message>
        <source>Taking frames</source>
        <translation>正在抽帧</translation>
    </message>
</context>
<context>
    <name>VideoDialog</name>
    <message>
        <source>Add video</source>
        <translation>添加视频</translation>
    </message>
    <message>
        <source> s</source>
        <translation> 秒</translation>
    </message>
    <message>
        <source>Every frame</source>
        <translation>每一帧</translation>
    </message>
    <message>
        <source>A shorter time gives more images, which are more alike</source>
        <translation>间隔越短，图像越多，也越相似</translation>
    </message>
    <message>
        <source>Skip frames in which nothing has changed</source>
        <translation>跳过没有变化的帧</translation>
    </message>
    <message>
        <source>Leaves out a frame that looks like the last one taken</source>
        <translation>跳过与上一次选取的帧看起来相同的帧</translation>
    </message>
    <message>
        <source>The frames are saved in the project&apos;s folder.</source>
        <translation>抽取的帧将保存在项目文件夹中。</translation>
    </message>
    <message>
        <source>Time between frames</source>
        <translation>抽帧间隔</translation>
    </message>
</context>
<context>
    <name>Warnings</name>
    <message>
        <source>Nothing to validate on</source>
        <translation>没有验证数据</translation>
    </message>
    <message>
        <source>No done val image has boxes, so training cannot be scored. Go on labelling, or move some of these images to val.</source>
        <translation>已完成的 val 图像都没有框，无法评估训练效果。请继续标注，或将其中一些图像移到 val。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln class(es) not in val</source>
        <translation>
            <numerusform>val 中缺少 %Ln 个类别</numerusform>
        </translation>
    </message>
    <message>
        <source>No score will show how well the model finds %1. Move some of these images to val.</source>
        <translation>指标将无法反映模型对 %1 的检测效果。请将其中一些图像移到 val。</translation>
    </message>
    <message>
        <source>Missing files</source>
        <translation>文件缺失</translation>
    </message>
    <message>
        <source>Their labels are kept. If they have moved, use File › Relink moved images.</source>
        <translation>其标注已保留。如果文件已移动，请使用“文件 › 重新链接已移动的图像”。</translation>
    </message>
    <message>
        <source>Changed files</source>
        <translation>文件已更改</translation>
    </message>
    <message>
        <source>These files are no longer the ones that were labelled. Check their boxes, then select them and choose Accept changed files.</source>
        <translation>这些文件已与标注时不同。请检查其中的框，然后选中它们并选择“接受已更改的文件”。</translation>
    </message>
    <message>
        <source>Identical across splits</source>
        <translation>不同划分中有相同图像</translation>
    </message>
    <message>
        <source>Copies of training images are left out of the scores. Move these into one split, or remove all but one.</source>
        <translation>训练图像的副本不参与评分。请将这些图像移到同一划分，或只保留一张。</translation>
    </message>
    <message>
        <source>Alike across splits</source>
        <translation>不同划分中有相似图像</translation>
    </message>
    <message>
        <source>Each names the image that it is like. Copies of training images are left out of the scores, but near-identical pictures still flatter them. Move these into one split.</source>
        <translation>每张图像都注明了与之相似的图像。训练图像的副本不参与评分，但几乎相同的图像仍会使评分虚高。请将这些图像移到同一划分。</translation>
    </message>
    <message>
        <source>Duplicate boxes</source>
        <translation>重复的框</translation>
    </message>
    <message>
        <source>Two boxes lie almost exactly on one another. Delete one.</source>
        <translation>两个框几乎完全重合。请删除一个。</translation>
    </message>
    <message>
        <source>Boxes too small</source>
        <translation>框过小</translation>
    </message>
    <message>
        <source>At an input of %1×%2, a box here is under %3 pixels wide or high. Train at a larger size or in tiles, or delete it if it is a slip.</source>
        <translation>输入为 %1×%2 时，此处有框的宽或高不足 %3 像素。请用更大的尺寸或切片训练；如果是误画，请将其删除。</translation>
    </message>
    <message>
        <source>Identical images</source>
        <translation>相同的图像</translation>
    </message>
    <message>
        <source>These files have the same content. One of each is enough.</source>
        <translation>这些文件内容相同，各保留一份即可。</translation>
    </message>
    <message>
        <source>Near-identical images</source>
        <translation>几乎相同的图像</translation>
    </message>
    <message>
        <source>These look almost the same, so each may teach little more than the one before.</source>
        <translation>这些图像看起来几乎一样，多一张对训练可能帮助不大。</translation>
    </message>
    <message>
        <source>In progress</source>
        <translation>进行中</translation>
    </message>
    <message>
        <source>These will not train until they are marked done.</source>
        <translation>这些图像标记为已完成后才会用于训练。</translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message>
        <source>The file does not exist.</source>
        <translation>文件不存在。</translation>
    </message>
    <message>
        <source>Cannot read the file: %1.</source>
        <translation>无法读取文件：%1。</translation>
    </message>
    <message>
        <source>Cannot write the file: %1.</source>
        <translation>无法写入文件：%1。</translation>
    </message>
    <message>
        <source>The image has more than %1 megapixels.</source>
        <translation>图像超过 %1 百万像素。</translation>
    </message>
    <message>
        <source>The image is now %1, but was labelled at %2.</source>
        <translation>图像现在为 %1，但标注时为 %2。</translation>
    </message>
    <message>
        <source>The file is damaged, or is not a video that FFmpeg can read.</source>
        <translation>文件已损坏，或不是 FFmpeg 能读取的视频。</translation>
    </message>
    <message>
        <source>This folder of images is gone or empty. Bring it back and resume the run, or remove its images from the project.</source>
        <translation>此图像文件夹已不存在或为空。请找回后恢复运行，或从项目中移除其中的图像。</translation>
    </message>
    <message>
        <source>The file is damaged, or is not a safetensors file.</source>
        <translation>文件已损坏，或不是 safetensors 文件。</translation>
    </message>
    <message>
        <source>The file holds weights, but is not a Boxwright model.</source>
        <translation>该文件包含权重，但不是 Boxwright 模型。</translation>
    </message>
    <message>
        <source>The model file is cut short. Copy or download it again.</source>
        <translation>模型文件不完整。请重新复制或下载。</translation>
    </message>
    <message>
        <source>The model file has an unusable value (%1).</source>
        <translation>模型文件中有无法使用的值（%1）。</translation>
    </message>
    <message>
        <source>The file has no training state to resume from.</source>
        <translation>该文件没有可供恢复的训练状态。</translation>
    </message>
    <message>
        <source>The file is damaged, or is not a model that Boxwright can use (%1).</source>
        <translation>文件已损坏，或不是 Boxwright 能使用的模型（%1）。</translation>
    </message>
    <message>
        <source>The file is neither a Boxwright model nor a ResNet-18.</source>
        <translation>该文件既不是 Boxwright 模型，也不是 ResNet-18。</translation>
    </message>
    <message>
        <source>The file does not hold the weights of SAM 2.1 tiny.</source>
        <translation>该文件不含 SAM 2.1 tiny 的权重。</translation>
    </message>
    <message>
        <source>A PyTorch file can run code when it is read, so Boxwright does not open one. Export it to ONNX, and use that file: %1</source>
        <translation>读取 PyTorch 文件可能执行其中的代码，因此 Boxwright 不会打开它。请将其导出为 ONNX 后再使用：%1</translation>
    </message>
    <message>
        <source>The file is damaged, or is not an ONNX model.</source>
        <translation>文件已损坏，或不是 ONNX 模型。</translation>
    </message>
    <message>
        <source>ONNX Runtime cannot run the model: %1</source>
        <translation>ONNX Runtime 无法运行该模型：%1</translation>
    </message>
    <message>
        <source>The model is no box detector in a layout that Boxwright knows (YOLOv5, YOLOv8, YOLO11 or end-to-end). It takes %1, and gives %2.</source>
        <translation>该模型不是 Boxwright 所知布局（YOLOv5、YOLOv8、YOLO11 或端到端）的框检测器。它的输入为 %1，输出为 %2。</translation>
    </message>
    <message>
        <source>The model asks for &quot;%1&quot;, which lies outside its own folder.</source>
        <translation>该模型需要“%1”，而它位于模型所在文件夹之外。</translation>
    </message>
    <message>
        <source>The model holds compiled code (%1), which Boxwright does not run.</source>
        <translation>该模型含有已编译的代码（%1），Boxwright 不会运行它。</translation>
    </message>
    <message>
        <source>The model is larger than the 2 GB that an ONNX file can hold.</source>
        <translation>模型超过了 ONNX 文件 2 GB 的大小上限。</translation>
    </message>
    <message>
        <source>The model was made by a newer version of Boxwright. Update to use it.</source>
        <translation>该模型由更高版本的 Boxwright 创建。请更新后再使用。</translation>
    </message>
    <message>
        <source>The file is damaged, or is not a JPEG, PNG, WebP, BMP, TIFF, HEIC or AVIF image.</source>
        <translation>文件已损坏，或不是 JPEG、PNG、WebP、BMP、TIFF、HEIC 或 AVIF 图像。</translation>
    </message>
    <message>
        <source>None of the training images can be read.</source>
        <translation>所有训练图像都无法读取。</translation>
    </message>
    <message>
        <source>There is no model named &quot;%1&quot;. The models are: %2.</source>
        <translation>没有名为“%1”的模型。可用模型：%2。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a setting of %2.</source>
        <translation>“%1”不是 %2 的设置项。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be from %2 to %3.</source>
        <translation>“%1”必须在 %2 到 %3 之间。</translation>
    </message>
    <message>
        <source>%1 has no built-in weights.</source>
        <translation>%1 没有内置权重。</translation>
    </message>
    <message>
        <source>%1 cannot use a pretrained backbone. Start it from scratch, or from a run of its own.</source>
        <translation>%1 无法使用预训练骨干网络。请从零开始，或以同一模型的运行为起点。</translation>
    </message>
    <message>
        <source>There is no device named &quot;%1&quot;. Use auto, cpu, cuda or cuda:N.</source>
        <translation>没有名为“%1”的设备。请使用 auto、cpu、cuda 或 cuda:N。</translation>
    </message>
    <message>
        <source>Cannot use a GPU: this Boxwright was built without CUDA. Use the CPU, or the cuda environment on a machine with an NVIDIA GPU.</source>
        <translation>无法使用 GPU：此 Boxwright 构建时未启用 CUDA。请使用 CPU，或在配有 NVIDIA GPU 的计算机上使用 cuda 环境。</translation>
    </message>
    <message>
        <source>Cannot use %1: no such GPU was found. Check the NVIDIA driver, or use the CPU.</source>
        <translation>无法使用 %1：未找到该 GPU。请检查 NVIDIA 驱动程序，或使用 CPU。</translation>
    </message>
    <message>
        <source>There is not enough memory. Try a smaller model, input size or batch.</source>
        <translation>内存不足。请尝试更小的模型、输入尺寸或批大小。</translation>
    </message>
    <message>
        <source>Something unexpected went wrong: %1</source>
        <translation>发生意外错误：%1</translation>
    </message>
    <message>
        <source>Something unexpected went wrong.</source>
        <translation>发生意外错误。</translation>
    </message>
    <message>
        <source>CPU</source>
        <translation>CPU</translation>
    </message>
    <message>
        <source>because a GPU was found</source>
        <translation>因为找到了 GPU</translation>
    </message>
    <message>
        <source>because no CUDA GPU was found</source>
        <translation>因为未找到 CUDA GPU</translation>
    </message>
    <message>
        <source>because the GPU cannot be used (%1)</source>
        <translation>因为 GPU 无法使用（%1）</translation>
    </message>
    <message>
        <source>because this build has no CUDA</source>
        <translation>因为此版本不含 CUDA</translation>
    </message>
    <message>
        <source>as requested</source>
        <translation>按指定使用</translation>
    </message>
    <message>
        <source>Unlabelled</source>
        <translation>未标注</translation>
    </message>
    <message>
        <source>In progress</source>
        <translation>进行中</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>已完成</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>手绘</translation>
    </message>
    <message>
        <source>Imported</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>From a model</source>
        <translation>来自模型</translation>
    </message>
    <message>
        <source>no split yet</source>
        <translation>尚未划分</translation>
    </message>
    <message>
        <source>running</source>
        <translation>训练中</translation>
    </message>
    <message>
        <source>finished</source>
        <translation>已结束</translation>
    </message>
    <message>
        <source>stopped</source>
        <translation>已停止</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>interrupted</source>
        <translation>已中断</translation>
    </message>
    <message>
        <source>%1 with %2</source>
        <translation>%1，含 %2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln image(s)</source>
        <translation>
            <numerusform>%Ln 张图像</numerusform>
        </translation>
    </message>
    <message>
        <source>The model&apos;s weights &quot;%1&quot; are missing or damaged, or have another shape or type.</source>
        <translation>模型的权重“%1”缺失、已损坏，或形状、类型不符。</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <comment>a device and the reason for it</comment>
        <translation>%1，%2</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <comment>a device and its precision</comment>
        <translation>%1（%2）</translation>
    </message>
    <message numerus="yes">
        <source>%Ln box(es)</source>
        <translation>
            <numerusform>%Ln 个框</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>boxwright::AssistPanel</name>
    <message>
        <source>Suggest boxes</source>
        <translation>显示建议框</translation>
    </message>
    <message>
        <source>Also on val and test</source>
        <translation>也用于 val 和 test</translation>
    </message>
    <message>
        <source>Tighten where it helps</source>
        <translation>有帮助时自动贴合</translation>
    </message>
    <message>
        <source>Accept (S)</source>
        <translation>接受（S）</translation>
    </message>
    <message>
        <source>Learn as I label</source>
        <translation>边标注边学习</translation>
    </message>
    <message>
        <source>The current model proposes dashed boxes. They are no labels until you accept them (G)</source>
        <translation>当前模型以虚线框给出建议，接受后才会成为标注（G）</translation>
    </message>
    <message>
        <source>A model scores too well on labels that it suggested itself</source>
        <translation>用模型自己建议的标注来评估，指标会虚高</translation>
    </message>
    <message>
        <source>How many suggestions</source>
        <translation>建议数量</translation>
    </message>
    <message>
        <source>In the middle, the suggestions need the fewest corrections on the val images</source>
        <translation>位于中间时，建议在 val 图像上所需的修正最少</translation>
    </message>
    <message>
        <source>Make labels of the suggestions on screen</source>
        <translation>将屏幕上的建议转为标注</translation>
    </message>
    <message>
        <source>Train in short rounds in the background, on the images that are done so far</source>
        <translation>用目前已完成的图像，在后台进行短回合训练</translation>
    </message>
    <message>
        <source>Fewer</source>
        <translation>更少</translation>
    </message>
    <message>
        <source>More</source>
        <translation>更多</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Accept the suggestions on screen</source>
        <translation>接受屏幕上的建议</translation>
    </message>
    <message>
        <source>Accept only the selected ones</source>
        <translation>仅接受选中的建议</translation>
    </message>
    <message>
        <source>Suggestions, on or off</source>
        <translation>开启或关闭建议</translation>
    </message>
    <message>
        <source>Fewer suggestions</source>
        <translation>减少建议</translation>
    </message>
    <message>
        <source>More suggestions</source>
        <translation>增加建议</translation>
    </message>
    <message numerus="yes">
        <source>%Ln suggestion(s). Select one to adjust it, or X to reject it.</source>
        <translation>
            <numerusform>%Ln 条建议。选中可调整，按 X 可拒绝。</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no model yet. Switch on learning below, or train one.</source>
        <translation>还没有模型。请在下方开启学习，或训练一个模型。</translation>
    </message>
    <message>
        <source>This image is done. Reopen it for suggestions.</source>
        <translation>此图像已完成。重新打开后才会显示建议。</translation>
    </message>
    <message>
        <source>None here: this image scores the model, so draw it by hand.</source>
        <translation>不提供建议：此图像用于评估模型，请手动标注。</translation>
    </message>
    <message>
        <source>None here: this image is set aside for val, so draw it by hand.</source>
        <translation>不提供建议：此图像已预留给 val，请手动标注。</translation>
    </message>
    <message>
        <source>The model is too weak to suggest yet. More shows its boxes anyway.</source>
        <translation>模型还太弱，暂不给出建议。选择“更多”仍可显示它的框。</translation>
    </message>
    <message>
        <source>Nothing to suggest here.</source>
        <translation>此图像没有建议。</translation>
    </message>
    <message>
        <source>The model has yet to see this image.</source>
        <translation>模型尚未检测此图像。</translation>
    </message>
    <message>
        <source>You kept %L1% of its latest suggestions.</source>
        <translation>它最近的建议中，你保留了 %L1%。</translation>
    </message>
    <message>
        <source>Once Click to box has been used, SAM places the edges of suggestions, in the classes where that fits your labels better.</source>
        <translation>用过“单击成框”之后，在更符合你的标注的类别中，由 SAM 确定建议框的边缘。</translation>
    </message>
    <message>
        <source>Now: %1.</source>
        <translation>当前：%1。</translation>
    </message>
</context>
<context>
    <name>boxwright::Assistant</name>
    <message>
        <source>Accept suggestions</source>
        <translation>接受建议</translation>
    </message>
    <message numerus="yes">
        <source>Accepted %Ln box(es).</source>
        <translation>
            <numerusform>已接受 %Ln 个框。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out %Ln image(s): done, kept for scoring, or not pre-labelled yet.</source>
        <translation>
            <numerusform>已跳过 %Ln 张图像：已完成、留作评估或尚未预标注。</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no model yet. Train one, or switch on Learn as I label on the Label page.</source>
        <translation>还没有模型。请训练一个，或在“标注”页开启“边标注边学习”。</translation>
    </message>
    <message numerus="yes">
        <source>Pre-labelled %Ln image(s). The dashed boxes become labels only when you accept them.</source>
        <translation>
            <numerusform>已预标注 %Ln 张图像。虚线框在接受后才会成为标注。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>boxwright::BackupTimer</name>
    <message>
        <source>No backup could be made. %1</source>
        <translation>无法创建备份。%1</translation>
    </message>
</context>
<context>
    <name>boxwright::BoxKeyBindings</name>
    <message>
        <source>Drag</source>
        <translation>拖动</translation>
    </message>
    <message>
        <source>Draw a box; move or resize the selection</source>
        <translation>画框；移动所选框或调整其大小</translation>
    </message>
    <message>
        <source>Click</source>
        <translation>单击</translation>
    </message>
    <message>
        <source>Select the smallest box there</source>
        <translation>选择该处最小的框</translation>
    </message>
    <message>
        <source>Ctrl+click</source>
        <translation>Ctrl+单击</translation>
    </message>
    <message>
        <source>Select the next box beneath</source>
        <translation>选择下一层的框</translation>
    </message>
    <message>
        <source>Shift+click or drag</source>
        <translation>Shift+单击或拖动</translation>
    </message>
    <message>
        <source>Select several</source>
        <translation>多选</translation>
    </message>
    <message>
        <source>Tab, Shift+Tab</source>
        <translation>Tab、Shift+Tab</translation>
    </message>
    <message>
        <source>Select the next or previous box</source>
        <translation>选择下一个或上一个框</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>方向键</translation>
    </message>
    <message>
        <source>Move by 1 pixel, or 10 with Shift</source>
        <translation>移动 1 像素，按住 Shift 则移动 10 像素</translation>
    </message>
    <message>
        <source>Ctrl+arrows</source>
        <translation>Ctrl+方向键</translation>
    </message>
    <message>
        <source>Resize likewise</source>
        <translation>以相同步长调整大小</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Cancel, or select nothing</source>
        <translation>取消操作或取消选择</translation>
    </message>
    <message>
        <source>Select all</source>
        <translation>全选</translation>
    </message>
    <message>
        <source>Delete a box, or reject a suggestion</source>
        <translation>删除框或拒绝建议</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>粘贴</translation>
    </message>
    <message>
        <source>Crowd, on or off</source>
        <translation>切换群体标记</translation>
    </message>
    <message>
        <source>Change crowd flag</source>
        <translation>更改群体标记</translation>
    </message>
    <message>
        <source>Difficult, on or off</source>
        <translation>切换困难标记</translation>
    </message>
    <message>
        <source>Change difficult flag</source>
        <translation>更改困难标记</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>隐藏</translation>
    </message>
    <message>
        <source>Show all</source>
        <translation>全部显示</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>锁定</translation>
    </message>
    <message>
        <source>Unlock all</source>
        <translation>全部解锁</translation>
    </message>
</context>
<context>
    <name>boxwright::BoxList</name>
    <message>
        <source>Boxes</source>
        <translation>框</translation>
    </message>
</context>
<context>
    <name>boxwright::Canvas</name>
    <message>
        <source>Image canvas</source>
        <translation>图像画布</translation>
    </message>
</context>
<context>
    <name>boxwright::CanvasBar</name>
    <message>
        <source>Previous image</source>
        <translation>上一张图像</translation>
    </message>
    <message>
        <source>Next image</source>
        <translation>下一张图像</translation>
    </message>
    <message>
        <source>Fit to window</source>
        <translation>适应窗口</translation>
    </message>
    <message>
        <source>+, −, wheel</source>
        <translation>+、−、滚轮</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>缩放</translation>
    </message>
    <message>
        <source>Right-drag</source>
        <translation>右键拖动</translation>
    </message>
    <message>
        <source>Pan; also with Space held</source>
        <translation>平移；也可按住 Space 拖动</translation>
    </message>
    <message>
        <source>Ctrl+Z, Ctrl+Y</source>
        <translation>Ctrl+Z、Ctrl+Y</translation>
    </message>
    <message>
        <source>Undo, redo</source>
        <translation>撤销、重做</translation>
    </message>
    <message>
        <source>List the keys</source>
        <translation>查看快捷键</translation>
    </message>
    <message>
        <source>Brightness</source>
        <translation>亮度</translation>
    </message>
    <message>
        <source>Contrast</source>
        <translation>对比度</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>重置</translation>
    </message>
    <message>
        <source>Changes the view only, never the file</source>
        <translation>只改变显示效果，不会改动文件</translation>
    </message>
    <message>
        <source>Brightness and contrast</source>
        <translation>亮度和对比度</translation>
    </message>
</context>
<context>
    <name>boxwright::ChartBoard</name>
    <message>
        <source>Smoothing</source>
        <translation>平滑</translation>
    </message>
    <message>
        <source>Log scale</source>
        <translation>对数坐标</translation>
    </message>
    <message>
        <source>Averages the losses over more steps, to show their trend</source>
        <translation>在更多步上对损失取平均，以显示趋势</translation>
    </message>
    <message>
        <source>Spreads out the small losses of late epochs</source>
        <translation>放大后期较小损失之间的差别</translation>
    </message>
    <message>
        <source>Epoch</source>
        <translation>轮</translation>
    </message>
    <message>
        <source>Total loss</source>
        <translation>总损失</translation>
    </message>
    <message>
        <source>The sum of the parts, by epoch. It should fall quickly at first, and then slowly.</source>
        <translation>每轮各项损失之和。应先快速下降，随后放缓。</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>总计</translation>
    </message>
    <message>
        <source>Validation mAP</source>
        <translation>验证 mAP</translation>
    </message>
    <message>
        <source>Accuracy on images that it does not learn from. If it falls while the loss does, add images.</source>
        <translation>模型在未用于训练的图像上的准确程度。如果它随损失一起下降，请添加图像。</translation>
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
        <translation>学习率</translation>
    </message>
    <message>
        <source>The size of each step. It warms up, and then shrinks so that the model settles by the end.</source>
        <translation>每一步的步长。先预热，再逐渐减小，使模型最终收敛。</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>学习率</translation>
    </message>
</context>
<context>
    <name>boxwright::ChartPlot</name>
    <message>
        <source>Step</source>
        <translation>步</translation>
    </message>
    <message>
        <source>No data yet</source>
        <translation>暂无数据</translation>
    </message>
    <message>
        <source>Double-click to reset</source>
        <translation>双击重置</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>%1: %2 (raw %3)</source>
        <translation>%1：%2（原始值 %3）</translation>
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
        <translation>类别分布</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>Boxes</source>
        <translation>框</translation>
    </message>
    <message>
        <source>Box size</source>
        <translation>框尺寸</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>尺寸</translation>
    </message>
    <message>
        <source>mAP against images labelled</source>
        <translation>mAP 与已标注图像数</translation>
    </message>
    <message>
        <source>When it levels off, more labels like these add little. Each point is on the val labels of its time.</source>
        <translation>曲线趋平后，再增加同类标注的收益不大。每个点均基于当时的 val 标注。</translation>
    </message>
    <message>
        <source>Box position</source>
        <translation>框位置</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>图像</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>回合</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>A rare class learns slowly. Click one to see only its sizes and positions.</source>
        <translation>样本少的类别学得慢。单击某个类别可只看它的尺寸和位置。</translation>
    </message>
    <message>
        <source>The root of a box&apos;s area. Click a size to see its objects.</source>
        <translation>框面积的平方根。单击某个尺寸可查看对应的目标。</translation>
    </message>
    <message>
        <source>Where the boxes&apos; centres lie. A model knows little of empty areas.</source>
        <translation>框中心的分布。模型对空白区域了解很少。</translation>
    </message>
</context>
<context>
    <name>boxwright::ClassMapTable</name>
    <message>
        <source>Classes</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>In the files</source>
        <translation>文件中</translation>
    </message>
    <message>
        <source>Boxes</source>
        <translation>框</translation>
    </message>
    <message>
        <source>In the model</source>
        <translation>模型中</translation>
    </message>
    <message>
        <source>In the project</source>
        <translation>项目中</translation>
    </message>
    <message>
        <source>left out</source>
        <translation>跳过</translation>
    </message>
    <message>
        <source>existing class</source>
        <translation>现有类别</translation>
    </message>
    <message>
        <source>new class</source>
        <translation>新类别</translation>
    </message>
</context>
<context>
    <name>boxwright::ClassPanel</name>
    <message>
        <source>Classes</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>Find or add a class (N)</source>
        <translation>查找或添加类别（N）</translation>
    </message>
    <message>
        <source>Find or add a class</source>
        <translation>查找或添加类别</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>重命名</translation>
    </message>
    <message>
        <source>Change colour…</source>
        <translation>更改颜色…</translation>
    </message>
    <message>
        <source>Hide or show</source>
        <translation>隐藏或显示</translation>
    </message>
    <message>
        <source>Lock or unlock</source>
        <translation>锁定或解锁</translation>
    </message>
    <message>
        <source>Merge into…</source>
        <translation>合并到…</translation>
    </message>
    <message>
        <source>Delete with its boxes</source>
        <translation>删除类别及其框</translation>
    </message>
    <message>
        <source>Add “%1”</source>
        <translation>添加“%1”</translation>
    </message>
    <message>
        <source>Add class</source>
        <translation>添加类别</translation>
    </message>
</context>
<context>
    <name>boxwright::ClickLabeller</name>
    <message>
        <source>SAM sees no object there. Ctrl+drag draws a box by hand.</source>
        <translation>SAM 在此处没有发现物体。Ctrl+拖动可手动画框。</translation>
    </message>
    <message>
        <source>SAM finds no outline that fits all of these clicks.</source>
        <translation>SAM 找不到符合所有这些单击的轮廓。</translation>
    </message>
    <message>
        <source>Refine box</source>
        <translation>修正框</translation>
    </message>
    <message>
        <source>Tighten boxes</source>
        <translation>贴合框</translation>
    </message>
</context>
<context>
    <name>boxwright::ClickPanel</name>
    <message>
        <source>Click to box, on or off</source>
        <translation>单击成框，开或关</translation>
    </message>
    <message>
        <source>Guess the class</source>
        <translation>推测类别</translation>
    </message>
    <message>
        <source>Choose the file…</source>
        <translation>选择文件…</translation>
    </message>
    <message>
        <source>Click to box: a smaller part; also the wheel</source>
        <translation>单击成框：更小的部分；也可用滚轮</translation>
    </message>
    <message>
        <source>Click to box: more of the whole</source>
        <translation>单击成框：更大的整体</translation>
    </message>
    <message>
        <source>Shift+click, right-click</source>
        <translation>Shift+单击，右键单击</translation>
    </message>
    <message>
        <source>Click to box: add to the last box, or cut from it</source>
        <translation>单击成框：向上一个框添加或从中去除</translation>
    </message>
    <message>
        <source>Tighten the selected boxes</source>
        <translation>贴合选中的框</translation>
    </message>
    <message>
        <source>Click to box (V)</source>
        <translation>单击成框 (V)</translation>
    </message>
    <message>
        <source>One click on an object gives its box. The first use downloads SAM 2.1, %1 MB</source>
        <translation>单击物体即可得到它的框。首次使用会下载 SAM 2.1，%1 MB</translation>
    </message>
    <message>
        <source>Give each box the class of the labels that look most like it, and not the active one</source>
        <translation>为每个框使用最相似标注的类别，而不是当前类别</translation>
    </message>
    <message>
        <source>The model.safetensors of %1</source>
        <translation>%1 的 model.safetensors</translation>
    </message>
    <message>
        <source>Weights (*.safetensors)</source>
        <translation>权重 (*.safetensors)</translation>
    </message>
    <message numerus="yes">
        <source>In the style of %Ln label(s).</source>
        <translation>
            <numerusform>风格来自 %Ln 个标注。</numerusform>
        </translation>
    </message>
    <message>
        <source>It learns your style from the boxes that you draw or adjust.</source>
        <translation>它会从你绘制或调整的框中学习你的风格。</translation>
    </message>
    <message>
        <source>Getting SAM 2.1, %1 MB. Draw by hand meanwhile.</source>
        <translation>正在获取 SAM 2.1，%1 MB。期间可手动画框。</translation>
    </message>
    <message>
        <source>Loading SAM 2.1…</source>
        <translation>正在加载 SAM 2.1…</translation>
    </message>
    <message>
        <source>This needs the file model.safetensors of %1, %2 MB.</source>
        <translation>这需要 %1 的 model.safetensors 文件，%2 MB。</translation>
    </message>
</context>
<context>
    <name>boxwright::CompareView</name>
    <message>
        <source>The two runs</source>
        <translation>两次运行</translation>
    </message>
    <message>
        <source>Objects that only one run finds</source>
        <translation>仅一次运行检出的目标</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>图像</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>变化</translation>
    </message>
    <message>
        <source>Other run</source>
        <translation>另一次运行</translation>
    </message>
    <message>
        <source>The run to compare this one with</source>
        <translation>用于与本次运行比较的运行</translation>
    </message>
    <message>
        <source>Compare with</source>
        <translation>比较对象</translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation>正在比较…</translation>
    </message>
    <message>
        <source>There is no other run yet. Train again, or import another detector&apos;s predictions from the File menu.</source>
        <translation>还没有其他运行。请再训练一次，或从“文件”菜单导入其他检测器的预测。</translation>
    </message>
    <message>
        <source>The comparison was cancelled.</source>
        <translation>比较已取消。</translation>
    </message>
    <message>
        <source>Broken</source>
        <translation>退步</translation>
    </message>
    <message>
        <source>Fixed</source>
        <translation>改善</translation>
    </message>
</context>
<context>
    <name>boxwright::ConfusionView</name>
    <message>
        <source>(nothing)</source>
        <translation>（无）</translation>
    </message>
    <message>
        <source>Confusion matrix</source>
        <translation>混淆矩阵</translation>
    </message>
</context>
<context>
    <name>boxwright::CurveChart</name>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
</context>
<context>
    <name>boxwright::DetectPage</name>
    <message>
        <source>Export this model…</source>
        <translation>导出此模型…</translation>
    </message>
    <message>
        <source>Files…</source>
        <translation>文件…</translation>
    </message>
    <message>
        <source>Folder…</source>
        <translation>文件夹…</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>As ONNX for other runtimes, or as a Boxwright model</source>
        <translation>导出为 ONNX（供其他推理引擎使用）或 Boxwright 模型</translation>
    </message>
    <message>
        <source>Look for objects in images or videos</source>
        <translation>检测图像或视频中的目标</translation>
    </message>
    <message>
        <source>Look for objects in all images and videos under a folder</source>
        <translation>检测文件夹下所有图像和视频中的目标</translation>
    </message>
    <message>
        <source>What was found so far stays</source>
        <translation>已检出的结果会保留</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Detect in</source>
        <translation>检测来源</translation>
    </message>
    <message>
        <source>Train a model first, or choose a model&apos;s file.</source>
        <translation>请先训练模型，或选择模型文件。</translation>
    </message>
    <message>
        <source>Detect in images or videos</source>
        <translation>检测图像或视频</translation>
    </message>
    <message>
        <source>Images and videos (*.%1);;All files (*)</source>
        <translation>图像和视频 (*.%1);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Detect in a folder</source>
        <translation>检测文件夹</translation>
    </message>
    <message>
        <source>Detecting…</source>
        <translation>正在检测…</translation>
    </message>
    <message>
        <source>The model is looking at the first images.</source>
        <translation>模型正在检测第一批图像。</translation>
    </message>
    <message>
        <source>Try the model on anything</source>
        <translation>用任意图像试试模型</translation>
    </message>
    <message>
        <source>Drop images, videos or a folder here. Afterwards you can add the useful ones to the project.</source>
        <translation>将图像、视频或文件夹拖放到这里。之后可以把有用的添加到项目。</translation>
    </message>
    <message>
        <source>No model yet</source>
        <translation>暂无模型</translation>
    </message>
    <message numerus="yes">
        <source>%Ln object(s)</source>
        <translation>
            <numerusform>%Ln 个目标</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>boxwright::DetectSession</name>
    <message>
        <source>Saved the results in %1.</source>
        <translation>结果已保存到 %1。</translation>
    </message>
    <message>
        <source>Add results</source>
        <translation>添加结果</translation>
    </message>
    <message numerus="yes">
        <source>%Ln object(s)</source>
        <translation>
            <numerusform>%Ln 个目标</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>boxwright::Document</name>
    <message>
        <source>Wait until the running job has finished.</source>
        <translation>请等待当前任务结束。</translation>
    </message>
    <message>
        <source>Mark done</source>
        <translation>标记为已完成</translation>
    </message>
    <message>
        <source>The change was not saved. %1</source>
        <translation>更改未保存。%1</translation>
    </message>
    <message>
        <source>%1 (crowd)</source>
        <translation>%1（群体）</translation>
    </message>
    <message>
        <source>%1 (difficult)</source>
        <translation>%1（困难）</translation>
    </message>
</context>
<context>
    <name>boxwright::ExportDialog</name>
    <message>
        <source>Measuring whether they are faster on this CPU…</source>
        <translation>正在测量在此 CPU 上是否更快…</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Val mAP</source>
        <translation>val mAP</translation>
    </message>
    <message>
        <source>ms an image</source>
        <translation>毫秒/张</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Export the model of run %1</source>
        <translation>导出运行 %1 的模型</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>宽度</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>In pixels, rounded up to a multiple of %1</source>
        <translation>单位为像素，向上取整到 %1 的倍数</translation>
    </message>
    <message>
        <source>Your program then gets a short list of boxes, at the model&apos;s own thresholds</source>
        <translation>你的程序将得到一份按模型自身阈值筛选的简短框列表</translation>
    </message>
    <message>
        <source>A dynamic batch. Some runtimes, such as OpenCV&apos;s, need a fixed one.</source>
        <translation>动态批大小。OpenCV 等部分运行时需要固定的批大小。</translation>
    </message>
    <message>
        <source>A smaller file, calibrated on the project&apos;s images. It may lose some accuracy.</source>
        <translation>文件更小，用项目图像校准。精度可能略有下降。</translation>
    </message>
    <message>
        <source>Input size</source>
        <translation>输入尺寸</translation>
    </message>
    <message>
        <source>This model works in tiles. Other runtimes give it whole images, which must not be shrunk.</source>
        <translation>此模型按图块工作。其他运行时会给它整张图像，这些图像不能缩小。</translation>
    </message>
    <message>
        <source>On this CPU, the network is %1 times as fast with 8 bits.</source>
        <translation>在此 CPU 上，8 位网络的速度是原来的 %1 倍。</translation>
    </message>
    <message>
        <source>On this CPU, 8 bits are no faster than 32.</source>
        <translation>在此 CPU 上，8 位并不比 32 位快。</translation>
    </message>
    <message>
        <source>Original</source>
        <translation>原模型</translation>
    </message>
    <message>
        <source>Exported</source>
        <translation>导出的模型</translation>
    </message>
    <message>
        <source>Take any number of images at once</source>
        <translation>一次接受任意数量的图像</translation>
    </message>
    <message>
        <source>Choose the final boxes inside the model (NMS)</source>
        <translation>在模型内部选出最终的框（NMS）</translation>
    </message>
    <message>
        <source>8-bit weights and activations</source>
        <translation>8 位权重和激活值</translation>
    </message>
</context>
<context>
    <name>boxwright::ExportFlow</name>
    <message>
        <source>Export into a new folder</source>
        <translation>导出到新文件夹</translation>
    </message>
    <message>
        <source>ONNX, for other runtimes (*.onnx)</source>
        <translation>ONNX，供其他推理引擎使用 (*.onnx)</translation>
    </message>
    <message>
        <source>Boxwright model (*.safetensors)</source>
        <translation>Boxwright 模型 (*.safetensors)</translation>
    </message>
    <message>
        <source>Export the model of run %1</source>
        <translation>导出运行 %1 的模型</translation>
    </message>
</context>
<context>
    <name>boxwright::FilterPanel</name>
    <message>
        <source>Score</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>Clear the filter</source>
        <translation>清除筛选</translation>
    </message>
    <message>
        <source>Name or path</source>
        <translation>名称或路径</translation>
    </message>
    <message>
        <source>By the surest box that the current model finds. Images that it has yet to see are left out</source>
        <translation>依据当前模型检出的置信度最高的框。不含尚未检测的图像</translation>
    </message>
    <message>
        <source>The score that the filter compares with</source>
        <translation>筛选时用于比较的分数</translation>
    </message>
    <message>
        <source>One split for each folder</source>
        <translation>同一文件夹归入同一划分</translation>
    </message>
    <message>
        <source>When its first image is done, the rest of a folder goes to the same split, unless it holds over half of the project</source>
        <translation>文件夹中第一张图像完成后，其余图像会归入同一划分，除非该文件夹占项目的一半以上</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>筛选</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>文件夹</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>划分</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>Box size</source>
        <translation>框尺寸</translation>
    </message>
    <message>
        <source>Label origin</source>
        <translation>标注来源</translation>
    </message>
    <message>
        <source>Highest score</source>
        <translation>最高得分</translation>
    </message>
    <message>
        <source>Lists only the images that match: %1</source>
        <translation>仅列出符合条件的图像：%1</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>排序</translation>
    </message>
    <message>
        <source>The Label page goes through the images shown here.</source>
        <translation>“标注”页会依次显示此处列出的图像。</translation>
    </message>
    <message>
        <source>Any folder</source>
        <translation>所有文件夹</translation>
    </message>
    <message>
        <source>Any state</source>
        <translation>所有状态</translation>
    </message>
    <message>
        <source>Any split</source>
        <translation>所有划分</translation>
    </message>
    <message>
        <source>Any class</source>
        <translation>所有类别</translation>
    </message>
    <message>
        <source>No boxes</source>
        <translation>没有框</translation>
    </message>
    <message>
        <source>Any box size</source>
        <translation>所有框尺寸</translation>
    </message>
    <message>
        <source>Any label origin</source>
        <translation>所有标注来源</translation>
    </message>
    <message>
        <source>Any score</source>
        <translation>所有得分</translation>
    </message>
    <message>
        <source>Highest score at least…</source>
        <translation>最高得分不低于…</translation>
    </message>
    <message>
        <source>Highest score under…</source>
        <translation>最高得分低于…</translation>
    </message>
</context>
<context>
    <name>boxwright::HistoryPanel</name>
    <message numerus="yes">
        <source>%Ln added</source>
        <translation>
            <numerusform>添加 %Ln 个</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln changed</source>
        <translation>
            <numerusform>更改 %Ln 个</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln deleted</source>
        <translation>
            <numerusform>删除 %Ln 个</numerusform>
        </translation>
    </message>
    <message>
        <source>History</source>
        <translation>历史</translation>
    </message>
    <message>
        <source>Restore this state</source>
        <translation>恢复到此状态</translation>
    </message>
    <message>
        <source>Bring back these boxes, as a new step that can be undone</source>
        <translation>恢复这些框，此操作可撤销</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>恢复</translation>
    </message>
</context>
<context>
    <name>boxwright::ImageEditor</name>
    <message>
        <source>Draw box</source>
        <translation>画框</translation>
    </message>
    <message>
        <source>object</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>Accept suggestions</source>
        <translation>接受建议</translation>
    </message>
    <message>
        <source>Delete box</source>
        <translation>删除框</translation>
    </message>
    <message>
        <source>Reject suggestion</source>
        <translation>拒绝建议</translation>
    </message>
    <message>
        <source>Mark done</source>
        <translation>标记为已完成</translation>
    </message>
    <message>
        <source>Mark in progress</source>
        <translation>标记为进行中</translation>
    </message>
</context>
<context>
    <name>boxwright::ImageListModel</name>
    <message numerus="yes">
        <source>%Ln box(es)</source>
        <translation>
            <numerusform>%Ln 个框</numerusform>
        </translation>
    </message>
    <message>
        <source>Loss %1</source>
        <translation>损失 %1</translation>
    </message>
    <message>
        <source>Score %1</source>
        <translation>得分 %1</translation>
    </message>
    <message>
        <source>Like %1</source>
        <translation>与 %1 相似</translation>
    </message>
    <message>
        <source>File changed</source>
        <translation>文件已更改</translation>
    </message>
</context>
<context>
    <name>boxwright::ImageTile</name>
    <message>
        <source>Image with boxes</source>
        <translation>带框的图像</translation>
    </message>
</context>
<context>
    <name>boxwright::ImagesPage</name>
    <message>
        <source>Add your images</source>
        <translation>添加图像</translation>
    </message>
    <message>
        <source>Drop a folder, a zip file or a video on this window, or choose one. Labels from other tools come along. Your files stay where they are, and are never changed.</source>
        <translation>将文件夹、zip 文件或视频拖放到此窗口，或手动选择。其他工具的标注会一并导入。文件保留在原处，绝不会被修改。</translation>
    </message>
    <message>
        <source>Add images…</source>
        <translation>添加图像…</translation>
    </message>
    <message>
        <source>Import labels or a zip file…</source>
        <translation>导入标注或 zip 文件…</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>图像</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>图表</translation>
    </message>
    <message>
        <source>Selection</source>
        <translation>所选项</translation>
    </message>
    <message>
        <source>Change what is selected. Ctrl+A selects all</source>
        <translation>更改所选内容。按 Ctrl+A 全选</translation>
    </message>
    <message>
        <source>Select all</source>
        <translation>全选</translation>
    </message>
    <message>
        <source>Pre-label</source>
        <translation>预标注</translation>
    </message>
    <message>
        <source>Let the current model suggest boxes on all the unfinished images listed, in the background</source>
        <translation>让当前模型在后台为列出的所有未完成图像生成建议框</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>添加…</translation>
    </message>
    <message>
        <source>Add a folder of images, with any labels</source>
        <translation>添加图像文件夹及其中的标注</translation>
    </message>
    <message>
        <source>Mark done</source>
        <translation>标记为已完成</translation>
    </message>
    <message>
        <source>Mark in progress</source>
        <translation>标记为进行中</translation>
    </message>
    <message>
        <source>Move to %1</source>
        <translation>移到 %1</translation>
    </message>
    <message>
        <source>Accept suggestions</source>
        <translation>接受建议</translation>
    </message>
    <message>
        <source>Accept changed files</source>
        <translation>接受已更改的文件</translation>
    </message>
    <message>
        <source>Scale boxes to changed files</source>
        <translation>按已更改的文件缩放框</translation>
    </message>
    <message>
        <source>Remove from project</source>
        <translation>从项目中移除</translation>
    </message>
    <message numerus="yes">
        <source>%Ln image(s)</source>
        <translation>
            <numerusform>%Ln 张图像</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln image(s)</source>
        <translation>
            <numerusform>%L1 / %Ln 张图像</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln box(es)</source>
        <translation>
            <numerusform>%Ln 个框</numerusform>
        </translation>
    </message>
    <message>
        <source>select those of another class, and press N</source>
        <translation>选中不属于此类别的目标，然后按 N</translation>
    </message>
    <message>
        <source>filter by a class to check it</source>
        <translation>按类别筛选以便检查</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>正在处理…</translation>
    </message>
</context>
<context>
    <name>boxwright::ImportDialog</name>
    <message>
        <source>…and %L1 more.</source>
        <translation>…另有 %L1 项。</translation>
    </message>
    <message>
        <source>Counting…</source>
        <translation>正在统计…</translation>
    </message>
    <message>
        <source>Conflicts</source>
        <translation>冲突</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>Otherwise these images keep the labels that they have. The import can be undone.</source>
        <translation>否则这些图像将保留现有标注。导入可以撤销。</translation>
    </message>
    <message>
        <source>They then train and score as background. Otherwise they stay unlabelled.</source>
        <translation>它们将作为背景参与训练和评分，否则保持未标注。</translation>
    </message>
    <message>
        <source>The boxes arrive dashed, and no image is marked done</source>
        <translation>框以虚线显示，不会把任何图像标为已完成</translation>
    </message>
    <message>
        <source>These labels cannot be imported</source>
        <translation>无法导入这些标注</translation>
    </message>
    <message numerus="yes">
        <source>Import %Ln suggestion(s)</source>
        <translation>
            <numerusform>导入 %Ln 条建议</numerusform>
        </translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>导入 %1</translation>
    </message>
    <message>
        <source>These labels add nothing</source>
        <translation>这些标注没有新内容</translation>
    </message>
    <message>
        <source>Format: %1.</source>
        <translation>格式：%1。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln image(s) in the project will stay unchanged.</source>
        <translation>
            <numerusform>项目中的 %Ln 张图像将保持不变。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln missing file(s) will be taken from here.</source>
        <translation>
            <numerusform>%Ln 个缺失的文件将改用此处的文件。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln polygon(s) or other shape(s) will give only a bounding box.</source>
        <translation>
            <numerusform>%Ln 个多边形或其他形状将只保留外接框。</numerusform>
        </translation>
    </message>
    <message>
        <source>Videos and other projects come on top of this.</source>
        <translation>此外还将导入视频和其他项目。</translation>
    </message>
    <message>
        <source>Classes (%L1)</source>
        <translation>类别（%L1）</translation>
    </message>
    <message>
        <source>Conflicts (%L1)</source>
        <translation>冲突（%L1）</translation>
    </message>
    <message>
        <source>Problems (%L1)</source>
        <translation>问题（%L1）</translation>
    </message>
    <message numerus="yes">
        <source>Take the %Ln image(s) without a label file as empty</source>
        <translation>
            <numerusform>将 %Ln 张没有标注文件的图像视为空图像</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Replace the project&apos;s own labels on %Ln image(s) in conflict</source>
        <translation>
            <numerusform>替换 %Ln 张冲突图像在项目中的现有标注</numerusform>
        </translation>
    </message>
    <message>
        <source>As suggestions, to accept one by one</source>
        <translation>作为建议，逐个接受</translation>
    </message>
</context>
<context>
    <name>boxwright::ImportFlow</name>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>Conflicts</source>
        <translation>冲突</translation>
    </message>
    <message>
        <source>Rescan</source>
        <translation>重新扫描</translation>
    </message>
    <message>
        <source>Add a folder of images, with any labels</source>
        <translation>添加图像文件夹及其中的标注</translation>
    </message>
    <message>
        <source>Add video</source>
        <translation>添加视频</translation>
    </message>
    <message>
        <source>Videos (*.%1)</source>
        <translation>视频 (*.%1)</translation>
    </message>
    <message>
        <source>Import labels</source>
        <translation>导入标注</translation>
    </message>
    <message>
        <source>Import as suggestions</source>
        <translation>作为建议导入</translation>
    </message>
    <message>
        <source>Label and zip files (*.%1);;All files (*)</source>
        <translation>标注和 zip 文件 (*.%1);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Choose the other project&apos;s folder</source>
        <translation>选择另一个项目的文件夹</translation>
    </message>
    <message>
        <source>Choose the folder that the images have moved to</source>
        <translation>选择图像现在所在的文件夹</translation>
    </message>
    <message>
        <source>Relink</source>
        <translation>重新链接</translation>
    </message>
</context>
<context>
    <name>boxwright::InsideView</name>
    <message>
        <source>The cell&apos;s numbers</source>
        <translation>单元格的数值</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>目标值</translation>
    </message>
    <message>
        <source>Confidence</source>
        <translation>置信度</translation>
    </message>
    <message>
        <source>NMS IoU</source>
        <translation>NMS IoU</translation>
    </message>
    <message>
        <source>Kept and suppressed boxes</source>
        <translation>保留和被抑制的框</translation>
    </message>
    <message>
        <source>Kept</source>
        <translation>保留</translation>
    </message>
    <message>
        <source>Suppressed</source>
        <translation>被抑制</translation>
    </message>
    <message>
        <source>Draws the lines between the cells</source>
        <translation>绘制单元格之间的网格线</translation>
    </message>
    <message>
        <source>Which grid</source>
        <translation>选择网格</translation>
    </message>
    <message>
        <source>This model predicts on several grids: fine ones for small objects, coarse for large</source>
        <translation>此模型在多个网格上预测：细网格负责小目标，粗网格负责大目标</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>分布图</translation>
    </message>
    <message>
        <source>Colours each cell by how sure it is, or by its class</source>
        <translation>按置信度或类别为每个单元格着色</translation>
    </message>
    <message>
        <source>No map</source>
        <translation>不显示分布图</translation>
    </message>
    <message>
        <source>Confidence map</source>
        <translation>置信度图</translation>
    </message>
    <message>
        <source>Class map</source>
        <translation>类别图</translation>
    </message>
    <message>
        <source>Boxes</source>
        <translation>框</translation>
    </message>
    <message>
        <source>Shows all boxes that the cells propose, or those that NMS keeps</source>
        <translation>显示单元格给出的所有框，或 NMS 保留的框</translation>
    </message>
    <message>
        <source>No boxes</source>
        <translation>不显示框</translation>
    </message>
    <message>
        <source>After NMS</source>
        <translation>NMS 后</translation>
    </message>
    <message>
        <source>Before NMS</source>
        <translation>NMS 前</translation>
    </message>
    <message>
        <source>Shows the labels, and a dot in each cell that is to learn one</source>
        <translation>显示标注，并用圆点标出负责学习标注的单元格</translation>
    </message>
    <message>
        <source>A dash marks a number that the loss leaves alone</source>
        <translation>短横线表示该数值不计入损失</translation>
    </message>
    <message>
        <source>Boxes that score this or less are dropped before NMS</source>
        <translation>得分不高于此值的框会在 NMS 之前丢弃</translation>
    </message>
    <message>
        <source>A box is suppressed when it overlaps a better one this much or more</source>
        <translation>与更优框的重叠达到此值的框会被抑制</translation>
    </message>
    <message>
        <source>Choose a box to see only it and those that it suppressed</source>
        <translation>选择一个框，只查看它和被它抑制的框</translation>
    </message>
    <message>
        <source>Click a cell to see what it predicts, and what it should.</source>
        <translation>单击单元格可查看其预测值和目标值。</translation>
    </message>
    <message>
        <source>White boxes are labels, and a dot marks each cell that is to learn one. Dashed boxes are kept by NMS, and dotted ones suppressed.</source>
        <translation>白色框为标注，圆点标出负责学习标注的单元格。虚线框被 NMS 保留，点线框被抑制。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln object(s) share a cell with another, and are lost: no cell learns them.</source>
        <translation>
            <numerusform>%Ln 个目标因与其他目标共用单元格而丢失：没有单元格学习它们。</numerusform>
        </translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>网格</translation>
    </message>
    <message>
        <source>Responsible cells</source>
        <translation>负责的单元格</translation>
    </message>
</context>
<context>
    <name>boxwright::ItemView</name>
    <message>
        <source>All boxes</source>
        <translation>所有框</translation>
    </message>
    <message>
        <source>Edit labels</source>
        <translation>编辑标注</translation>
    </message>
    <message>
        <source>Add label</source>
        <translation>添加标注</translation>
    </message>
    <message>
        <source>The prediction becomes a new label</source>
        <translation>将预测添加为新标注</translation>
    </message>
    <message>
        <source>Take box</source>
        <translation>采用框</translation>
    </message>
    <message>
        <source>The label takes the prediction&apos;s box</source>
        <translation>将标注的框改为预测的框</translation>
    </message>
    <message>
        <source>Take class</source>
        <translation>采用类别</translation>
    </message>
    <message>
        <source>The label takes the prediction&apos;s class</source>
        <translation>将标注的类别改为预测的类别</translation>
    </message>
    <message>
        <source>Delete label</source>
        <translation>删除标注</translation>
    </message>
    <message>
        <source>The label is removed</source>
        <translation>删除此标注</translation>
    </message>
    <message>
        <source>Model is wrong</source>
        <translation>模型有误</translation>
    </message>
    <message>
        <source>The labels stay, and this leaves the queue for good. Press it again to take that back.</source>
        <translation>标注保持不变，此项不再出现在队列中。再按一次可撤回。</translation>
    </message>
    <message>
        <source>There is nothing here. Choose another list, or lower the confidence.</source>
        <translation>这里没有内容。请选择其他列表，或降低置信度。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln hit(s)</source>
        <translation>
            <numerusform>%Ln 个命中</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln false alarm(s)</source>
        <translation>
            <numerusform>%Ln 个误检</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln miss(es)</source>
        <translation>
            <numerusform>%Ln 个漏检</numerusform>
        </translation>
    </message>
    <message>
        <source>Click a box to judge it.</source>
        <translation>单击一个框进行判定。</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <comment>a kind of error, and a sentence on it</comment>
        <translation>%1。%2</translation>
    </message>
</context>
<context>
    <name>boxwright::KeySheet</name>
    <message>
        <source>Keys</source>
        <translation>快捷键</translation>
    </message>
</context>
<context>
    <name>boxwright::LabelPage</name>
    <message>
        <source>Reopen</source>
        <translation>重新打开</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>No images to label</source>
        <translation>没有可标注的图像</translation>
    </message>
    <message>
        <source>Add images on the Images page, or widen its filter.</source>
        <translation>请在“图像”页添加图像，或放宽筛选条件。</translation>
    </message>
    <message>
        <source>Mark done and go on</source>
        <translation>标记为已完成并继续</translation>
    </message>
    <message>
        <source>Accept all suggestions, mark done and go on</source>
        <translation>接受所有建议，标记为已完成并继续</translation>
    </message>
    <message>
        <source>1 to 9, 0</source>
        <translation>1 到 9、0</translation>
    </message>
    <message>
        <source>Pick a class, also for the selection</source>
        <translation>选择类别，同时应用于所选框</translation>
    </message>
    <message>
        <source>Find or add a class</source>
        <translation>查找或添加类别</translation>
    </message>
    <message>
        <source>Repeat the previous image&apos;s boxes</source>
        <translation>沿用上一张图像的框</translation>
    </message>
    <message>
        <source>Add a box in the middle, for the arrows to shape</source>
        <translation>在中央添加一个框，用方向键调整</translation>
    </message>
    <message>
        <source>Draw by clicking four extreme points</source>
        <translation>单击四个极点画框</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>图像</translation>
    </message>
    <message>
        <source>Mark this image in progress, so that it does not train</source>
        <translation>将此图像标记为进行中，不用于训练</translation>
    </message>
    <message>
        <source>Every object has its box: let this image train, and go to the next (Enter)</source>
        <translation>所有目标均已画框：将此图像用于训练，并转到下一张（Enter）</translation>
    </message>
    <message>
        <source>Click an object, or drag roughly · wheel: part or whole · Shift+click adds, right-click cuts · with Ctrl: select, draw by hand, zoom</source>
        <translation>单击物体或大致拖出范围 · 滚轮：部分或整体 · Shift+单击添加，右键单击去除 · 按住 Ctrl：选择、手动画框、缩放</translation>
    </message>
    <message>
        <source>Drag to draw · click to select · digits pick the class · A and D change image · Enter marks it done · ? lists all keys</source>
        <translation>拖动画框 · 单击选择 · 数字键选类别 · A 和 D 切换图像 · Enter 标记为已完成 · ? 查看所有快捷键</translation>
    </message>
    <message>
        <source>Boxes</source>
        <translation>框</translation>
    </message>
    <message>
        <source>History</source>
        <translation>历史</translation>
    </message>
    <message>
        <source>Change box</source>
        <translation>更改框</translation>
    </message>
    <message>
        <source>Change class</source>
        <translation>更改类别</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 / %L2</translation>
    </message>
    <message>
        <source>The file has changed: check its boxes</source>
        <translation>文件已更改，请检查框</translation>
    </message>
    <message>
        <source>An earlier state. Restore it, or pick the top row to edit.</source>
        <translation>这是较早的状态。可将其恢复，或选择第一行继续编辑。</translation>
    </message>
    <message>
        <source>Repeat boxes</source>
        <translation>沿用框</translation>
    </message>
    <message numerus="yes">
        <source>This image has %Ln suggestion(s) and no label. Press Shift+Enter to accept and go on, or Enter again if it is empty.</source>
        <translation>
            <numerusform>该图像有 %Ln 个建议，但没有标注。按 Shift+Enter 接受并继续；如果图像中确实没有目标，请再按一次 Enter。</numerusform>
        </translation>
    </message>
    <message>
        <source>There is nothing to accept here. Draw the boxes, or press Enter if the image is empty.</source>
        <translation>这里没有可接受的建议。请画出框；如果图像中确实没有目标，请按 Enter。</translation>
    </message>
    <message>
        <source>That was the last image of the list. The Train page can now learn from the done ones.</source>
        <translation>这是列表中的最后一张图像。现在可以在“训练”页用已完成的图像训练。</translation>
    </message>
</context>
<context>
    <name>boxwright::Learner</name>
    <message>
        <source>Learning goes on without the images that cannot be read.</source>
        <translation>已跳过无法读取的图像，学习继续进行。</translation>
    </message>
    <message>
        <source>Learning has stopped. %1</source>
        <translation>学习已停止。%1</translation>
    </message>
    <message numerus="yes">
        <source>Round %1, on %Ln image(s): val mAP %2.</source>
        <translation>
            <numerusform>第 %1 回合，%Ln 张图像：val mAP %2。</numerusform>
        </translation>
    </message>
    <message>
        <source>Learning…</source>
        <translation>正在学习…</translation>
    </message>
    <message>
        <source>Waiting for the run on the Train page.</source>
        <translation>正在等待“训练”页的运行结束。</translation>
    </message>
    <message>
        <source>Waiting for more done images.</source>
        <translation>正在等待更多已完成的图像。</translation>
    </message>
</context>
<context>
    <name>boxwright::LevelsPanel</name>
    <message>
        <source>Black</source>
        <translation>黑</translation>
    </message>
    <message>
        <source>White</source>
        <translation>白</translation>
    </message>
    <message>
        <source>Measure the range from the images again</source>
        <translation>重新根据图像测量范围</translation>
    </message>
    <message>
        <source>From black to white, in images of over 8 bits. A model keeps the range that it trained with.</source>
        <translation>超过 8 位的图像中从黑到白的范围。模型会保留其训练时的范围。</translation>
    </message>
    <message>
        <source>Pixel values</source>
        <translation>像素值</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>自动</translation>
    </message>
</context>
<context>
    <name>boxwright::MainWindow</name>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;New project…</source>
        <translation>新建项目(&amp;N)…</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>最近打开(&amp;R)</translation>
    </message>
    <message>
        <source>Open the &amp;sample project</source>
        <translation>打开示例项目(&amp;S)</translation>
    </message>
    <message>
        <source>Learn &amp;YOLOv1 on the sample</source>
        <translation>用示例学习 YOLOv1(&amp;Y)</translation>
    </message>
    <message>
        <source>&amp;Add images…</source>
        <translation>添加图像(&amp;A)…</translation>
    </message>
    <message>
        <source>Add &amp;video…</source>
        <translation>添加视频(&amp;V)…</translation>
    </message>
    <message>
        <source>Rescan &amp;folders</source>
        <translation>重新扫描文件夹(&amp;F)</translation>
    </message>
    <message>
        <source>Relin&amp;k moved images…</source>
        <translation>重新链接已移动的图像(&amp;K)…</translation>
    </message>
    <message>
        <source>&amp;Merge another project…</source>
        <translation>合并其他项目(&amp;M)…</translation>
    </message>
    <message>
        <source>&amp;Import labels or a zip file…</source>
        <translation>导入标注或 zip 文件(&amp;I)…</translation>
    </message>
    <message>
        <source>Import as s&amp;uggestions…</source>
        <translation>作为建议导入(&amp;U)…</translation>
    </message>
    <message>
        <source>Add a mode&amp;l…</source>
        <translation>添加模型(&amp;L)…</translation>
    </message>
    <message>
        <source>Import &amp;predictions…</source>
        <translation>导入预测(&amp;P)…</translation>
    </message>
    <message>
        <source>&amp;Export labels</source>
        <translation>导出标注(&amp;E)</translation>
    </message>
    <message>
        <source>Export the mo&amp;del…</source>
        <translation>导出模型(&amp;D)…</translation>
    </message>
    <message>
        <source>Save a repor&amp;t…</source>
        <translation>保存报告(&amp;T)…</translation>
    </message>
    <message>
        <source>Take over editin&amp;g…</source>
        <translation>接管编辑(&amp;G)…</translation>
    </message>
    <message>
        <source>Restore a &amp;backup…</source>
        <translation>恢复备份(&amp;B)…</translation>
    </message>
    <message>
        <source>&amp;Close project</source>
        <translation>关闭项目(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Images</source>
        <translation>图像(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Label</source>
        <translation>标注(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Train</source>
        <translation>训练(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <translation>审查(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Detect</source>
        <translation>检测(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Undo: %1</source>
        <translation>撤销：%1(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Redo: %1</source>
        <translation>重做：%1(&amp;R)</translation>
    </message>
    <message>
        <source>%1 (read-only)</source>
        <translation>%1（只读）</translation>
    </message>
    <message>
        <source>%1 The project is open for reading only.</source>
        <translation>%1项目以只读方式打开。</translation>
    </message>
    <message>
        <source>Restored the backup of %1.</source>
        <translation>已恢复 %1 的备份。</translation>
    </message>
    <message>
        <source>Take over editing</source>
        <translation>接管编辑</translation>
    </message>
    <message>
        <source>A Boxwright on %1 has locked this project. If it is still running, it can save no more edits once you take over.</source>
        <translation>%1 上的 Boxwright 已锁定此项目。如果它仍在运行，您接管后它将无法再保存更改。</translation>
    </message>
    <message>
        <source>Take over</source>
        <translation>接管</translation>
    </message>
    <message>
        <source>Drawing the sample project&apos;s scenes…</source>
        <translation>正在生成示例项目的场景…</translation>
    </message>
    <message>
        <source>The sample project is ready. Open it from the File menu.</source>
        <translation>示例项目已就绪。请从“文件”菜单打开。</translation>
    </message>
    <message>
        <source>Most of these scenes are labelled. Go to Train and press Start training, or draw on the rest under Label.</source>
        <translation>大部分场景已标注。请前往“训练”页单击“开始训练”，或在“标注”页标注其余场景。</translation>
    </message>
    <message>
        <source>Name the new project&apos;s folder</source>
        <translation>为新项目的文件夹命名</translation>
    </message>
    <message>
        <source>My project</source>
        <translation>我的项目</translation>
    </message>
    <message>
        <source>Open a project&apos;s folder</source>
        <translation>打开项目文件夹</translation>
    </message>
</context>
<context>
    <name>boxwright::ModelChooser</name>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>The model that looks for objects</source>
        <translation>用于检测目标的模型</translation>
    </message>
    <message>
        <source>Current: run %1</source>
        <translation>当前：运行 %1</translation>
    </message>
    <message>
        <source>No model yet</source>
        <translation>暂无模型</translation>
    </message>
    <message>
        <source>Run %1, %2</source>
        <translation>运行 %1，%2</translation>
    </message>
    <message>
        <source>A file…</source>
        <translation>文件…</translation>
    </message>
    <message>
        <source>Choose a model</source>
        <translation>选择模型</translation>
    </message>
    <message>
        <source>Models (*.onnx *.safetensors *.pt)</source>
        <translation>模型 (*.onnx *.safetensors *.pt)</translation>
    </message>
</context>
<context>
    <name>boxwright::ModelFlow</name>
    <message>
        <source>Add a model</source>
        <translation>添加模型</translation>
    </message>
    <message>
        <source>Models (*.onnx *.safetensors *.pt)</source>
        <translation>模型 (*.onnx *.safetensors *.pt)</translation>
    </message>
    <message>
        <source>Make it the current model, which suggests boxes</source>
        <translation>设为当前模型，用于给出建议框</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message numerus="yes">
        <source>A detector of %Ln class(es)</source>
        <translation>
            <numerusform>含 %Ln 个类别的检测器</numerusform>
        </translation>
    </message>
    <message>
        <source>It takes %1×%2 images. Tick the classes to use, and give each its name in the project. Several may share one.</source>
        <translation>它接受 %1×%2 的图像。请勾选要使用的类别，并为每个类别指定项目中的名称。多个类别可以共用一个名称。</translation>
    </message>
    <message>
        <source>Add the model&apos;s classes</source>
        <translation>添加模型的类别</translation>
    </message>
</context>
<context>
    <name>boxwright::NoticeBar</name>
    <message>
        <source>Notice</source>
        <translation>通知</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>详情</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>boxwright::Notices</name>
    <message numerus="yes">
        <source>%Ln problem(s) found.</source>
        <translation>
            <numerusform>发现 %Ln 个问题。</numerusform>
        </translation>
    </message>
    <message>
        <source>Wait until the running job has finished.</source>
        <translation>请等待当前任务结束。</translation>
    </message>
</context>
<context>
    <name>boxwright::ObjectGrid</name>
    <message>
        <source>Objects</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>Change class…</source>
        <translation>更改类别…</translation>
    </message>
    <message>
        <source>Give the selected boxes this class:</source>
        <translation>将所选框改为此类别：</translation>
    </message>
    <message>
        <source>Delete boxes</source>
        <translation>删除框</translation>
    </message>
    <message>
        <source>Change class</source>
        <translation>更改类别</translation>
    </message>
</context>
<context>
    <name>boxwright::OrderChooser</name>
    <message>
        <source>Order</source>
        <translation>排序</translation>
    </message>
    <message>
        <source>The order of the images on the Images and Label pages</source>
        <translation>“图像”和“标注”页面中图像的顺序</translation>
    </message>
    <message>
        <source>As added</source>
        <translation>添加顺序</translation>
    </message>
    <message>
        <source>What next</source>
        <translation>推荐标注</translation>
    </message>
    <message>
        <source>First the unfinished images that the model is unsure of, and that differ from the done ones</source>
        <translation>优先显示模型没有把握、且与已完成图像差异大的未完成图像</translation>
    </message>
    <message>
        <source>What hurts</source>
        <translation>高损失优先</translation>
    </message>
    <message>
        <source>First the done images with the highest training loss, which often have a wrong label</source>
        <translation>优先显示训练损失最高的已完成图像，它们往往有标注错误</translation>
    </message>
    <message>
        <source>Highest score</source>
        <translation>最高得分</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>文件夹</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>划分</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>Most boxes</source>
        <translation>框最多</translation>
    </message>
    <message>
        <source>Smallest box</source>
        <translation>框最小</translation>
    </message>
    <message>
        <source>Label origin</source>
        <translation>标注来源</translation>
    </message>
    <message>
        <source>Reverse the order</source>
        <translation>反向排序</translation>
    </message>
</context>
<context>
    <name>boxwright::Overview</name>
    <message>
        <source>Confidence %1</source>
        <translation>置信度 %1</translation>
    </message>
    <message>
        <source>Error types</source>
        <translation>错误类型</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>dAP50</source>
        <translation>dAP50</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>数量</translation>
    </message>
    <message>
        <source>Recall by size</source>
        <translation>各尺寸召回率</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>尺寸</translation>
    </message>
    <message>
        <source>Recall</source>
        <translation>召回率</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>漏检</translation>
    </message>
    <message>
        <source>Whole images</source>
        <translation>整图判定</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>Standard scores</source>
        <translation>标准指标</translation>
    </message>
    <message>
        <source>By confidence</source>
        <translation>按置信度</translation>
    </message>
    <message>
        <source>Click to take a threshold and see its errors.</source>
        <translation>单击可选用阈值并查看对应的错误。</translation>
    </message>
    <message>
        <source>Precision against recall</source>
        <translation>精确率-召回率曲线</translation>
    </message>
    <message>
        <source>The nearer the top right corner, the better.</source>
        <translation>越靠近右上角越好。</translation>
    </message>
    <message>
        <source>Class of the curves</source>
        <translation>曲线的类别</translation>
    </message>
    <message>
        <source>Draws the curves for one class, or for all</source>
        <translation>绘制单个类别或全部类别的曲线</translation>
    </message>
    <message>
        <source>All classes</source>
        <translation>所有类别</translation>
    </message>
    <message>
        <source>The bar is the mAP50 that fixing only this type would gain, over all confidences. The count is at your thresholds.</source>
        <translation>条形表示仅修正此类错误可提升的 mAP50，涵盖所有置信度。数量按您设置的阈值统计。</translation>
    </message>
    <message>
        <source>If small objects lag, train at a larger input size.</source>
        <translation>如果小目标表现较差，请用更大的输入尺寸训练。</translation>
    </message>
    <message>
        <source>An image is flagged when the model finds anything in it.</source>
        <translation>模型在图像中检出任何目标即为报警。</translation>
    </message>
    <message>
        <source>Labels down the side, predictions along the top.</source>
        <translation>纵向为标注，横向为预测。</translation>
    </message>
    <message>
        <source>No threshold changes the three APs.</source>
        <translation>这三项 AP 不受阈值影响。</translation>
    </message>
    <message>
        <source>COCO&apos;s twelve figures and VOC&apos;s two.</source>
        <translation>COCO 的 12 项指标和 VOC 的 2 项指标。</translation>
    </message>
</context>
<context>
    <name>boxwright::PinnedPanel</name>
    <message>
        <source>Epoch</source>
        <translation>轮</translation>
    </message>
    <message>
        <source>Go back through the epochs</source>
        <translation>回看各轮的结果</translation>
    </message>
    <message>
        <source>What it sees</source>
        <translation>模型所见</translation>
    </message>
    <message>
        <source>Look inside the model on this image</source>
        <translation>查看模型处理此图像时的内部状态</translation>
    </message>
    <message>
        <source>Predictions appear here after the first epoch.</source>
        <translation>第一轮结束后，此处将显示预测。</translation>
    </message>
    <message>
        <source>Epoch %1. Faint boxes are unsure.</source>
        <translation>第 %1 轮。浅色的框置信度较低。</translation>
    </message>
    <message>
        <source>Epoch %1.</source>
        <translation>第 %1 轮。</translation>
    </message>
</context>
<context>
    <name>boxwright::PlanView</name>
    <message>
        <source>Auto</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Chosen from the labels, the length and this computer. You can set it above.</source>
        <translation>根据标注、训练时长和本机配置选定。可在上方自行设置。</translation>
    </message>
</context>
<context>
    <name>boxwright::PlotCursor</name>
    <message>
        <source>Chart</source>
        <translation>图表</translation>
    </message>
</context>
<context>
    <name>boxwright::QueuePanel</name>
    <message>
        <source>What the queue holds</source>
        <translation>队列内容</translation>
    </message>
    <message>
        <source>Chooses the objects to go through</source>
        <translation>选择要逐一查看的目标</translation>
    </message>
    <message>
        <source>Queue</source>
        <translation>队列</translation>
    </message>
    <message numerus="yes">
        <source>The first %L1 of %Ln item(s)</source>
        <translation>
            <numerusform>前 %L1 项，共 %Ln 项</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln item(s)</source>
        <translation>
            <numerusform>%Ln 项</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>boxwright::RestoreDialog</name>
    <message>
        <source>Backups</source>
        <translation>备份</translation>
    </message>
    <message>
        <source>Made</source>
        <translation>创建时间</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>图像</translation>
    </message>
    <message>
        <source>Boxes</source>
        <translation>框</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Restore a backup</source>
        <translation>恢复备份</translation>
    </message>
    <message>
        <source>%1, before an update or a restore</source>
        <translation>%1，更新或恢复之前</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>There is no backup yet. One is made after the first import and each run, and every ten minutes while the project changes.</source>
        <translation>还没有备份。首次导入和每次运行之后会创建备份，有更改时每十分钟备份一次。</translation>
    </message>
    <message>
        <source>Images, labels and classes go back to how they were, and trained models stay. What the project holds now is kept among the backups.</source>
        <translation>图像、标注和类别将恢复到当时的状态，已训练的模型会保留。项目的当前内容会另存为备份。</translation>
    </message>
    <message>
        <source>damaged</source>
        <translation>已损坏</translation>
    </message>
</context>
<context>
    <name>boxwright::ResultBrowser</name>
    <message>
        <source>Show</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>Which results to show</source>
        <translation>要显示哪些结果</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>排序</translation>
    </message>
    <message>
        <source>Results with an unsure box are often the most useful to label</source>
        <translation>含不确定框的结果往往最值得标注</translation>
    </message>
    <message>
        <source>As found</source>
        <translation>按检测顺序</translation>
    </message>
    <message>
        <source>Most objects</source>
        <translation>目标最多</translation>
    </message>
    <message>
        <source>Surest</source>
        <translation>最确定</translation>
    </message>
    <message>
        <source>Least sure</source>
        <translation>最不确定</translation>
    </message>
    <message>
        <source>Images and frames</source>
        <translation>图像和帧</translation>
    </message>
    <message>
        <source>Adds them to the project, with their boxes as suggestions. Photos stay where they are.</source>
        <translation>将它们添加到项目，其检测框作为建议。照片保留在原位置。</translation>
    </message>
    <message>
        <source>Add to the project</source>
        <translation>添加到项目</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>With objects</source>
        <translation>有目标</translation>
    </message>
    <message>
        <source>Without objects</source>
        <translation>无目标</translation>
    </message>
    <message>
        <source>Selected (%L1)</source>
        <translation>所选项（%L1）</translation>
    </message>
    <message>
        <source>All shown (%L1)</source>
        <translation>全部显示项（%L1）</translation>
    </message>
</context>
<context>
    <name>boxwright::ResultsPanel</name>
    <message>
        <source>Confidence</source>
        <translation>置信度</translation>
    </message>
    <message>
        <source>Use the model&apos;s own</source>
        <translation>使用模型自带值</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>Here</source>
        <translation>当前</translation>
    </message>
    <message>
        <source>In all</source>
        <translation>总计</translation>
    </message>
    <message>
        <source>Save results…</source>
        <translation>保存结果…</translation>
    </message>
    <message>
        <source>Boxes that score this or less are hidden, and neither counted nor saved</source>
        <translation>得分不高于此值的框会被隐藏，不计数也不保存</translation>
    </message>
    <message>
        <source>Goes back to the confidence that is saved in the model</source>
        <translation>恢复为模型中保存的置信度</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Boxes as JSON</source>
        <translation>框（JSON）</translation>
    </message>
    <message>
        <source>Every box with its class and score</source>
        <translation>每个框及其类别和得分</translation>
    </message>
    <message>
        <source>Counts as CSV</source>
        <translation>计数（CSV）</translation>
    </message>
    <message>
        <source>A row for each image or frame, for a spreadsheet</source>
        <translation>每张图像或每帧一行，可用于电子表格</translation>
    </message>
    <message>
        <source>YOLO labels</source>
        <translation>YOLO 标注</translation>
    </message>
    <message>
        <source>A text file for each image or frame</source>
        <translation>每张图像或每帧一个文本文件</translation>
    </message>
    <message>
        <source>Pictures with boxes</source>
        <translation>带框的图像</translation>
    </message>
    <message>
        <source>Copies of the images and videos, with the boxes drawn on them</source>
        <translation>画有框的图像和视频副本</translation>
    </message>
    <message>
        <source>by class</source>
        <translation>按类别</translation>
    </message>
    <message>
        <source>Save into a new folder</source>
        <translation>保存到新文件夹</translation>
    </message>
</context>
<context>
    <name>boxwright::ReviewPage</name>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Whose predictions are reviewed</source>
        <translation>审查哪次运行的预测</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>划分</translation>
    </message>
    <message>
        <source>Which images are reviewed</source>
        <translation>审查哪些图像</translation>
    </message>
    <message>
        <source>Crops of the queue</source>
        <translation>队列的裁剪图</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>图像</translation>
    </message>
    <message>
        <source>Crops</source>
        <translation>裁剪图</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>指标</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比较</translation>
    </message>
    <message>
        <source>Inside</source>
        <translation>内部</translation>
    </message>
    <message>
        <source>Current model (run %1)</source>
        <translation>当前模型（运行 %1）</translation>
    </message>
    <message>
        <source>No model to review yet</source>
        <translation>还没有可审查的模型</translation>
    </message>
    <message>
        <source>Train one on the Train page. Its hits, false alarms and misses then show here.</source>
        <translation>请在“训练”页训练模型，其命中、误检和漏检将显示在此处。</translation>
    </message>
    <message>
        <source>Wrote %1.</source>
        <translation>已写入 %1。</translation>
    </message>
</context>
<context>
    <name>boxwright::ReviewSession</name>
    <message>
        <source>Scoring…</source>
        <translation>正在评估…</translation>
    </message>
    <message>
        <source>The model is looking at the images.</source>
        <translation>模型正在检测图像。</translation>
    </message>
    <message>
        <source>Nothing to review</source>
        <translation>没有可审查的内容</translation>
    </message>
    <message>
        <source>Scoring was cancelled</source>
        <translation>评估已取消</translation>
    </message>
    <message>
        <source>Run %1 now detects at these thresholds.</source>
        <translation>运行 %1 现在使用这些阈值检测。</translation>
    </message>
</context>
<context>
    <name>boxwright::RunPanel</name>
    <message>
        <source>Runs</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>mAP</source>
        <translation>mAP</translation>
    </message>
    <message>
        <source>The current model, marked with a tick, is the best run unless you pin another</source>
        <translation>带勾号的是当前模型。除非固定了其他运行，否则为最佳运行</translation>
    </message>
    <message>
        <source>damaged</source>
        <translation>已损坏</translation>
    </message>
    <message>
        <source>Extend</source>
        <translation>延长</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Train this run further, on the labels it began with, for the length set below</source>
        <translation>用此运行开始时的标注，按下方设置的时长继续训练</translation>
    </message>
    <message>
        <source>Go on from this run&apos;s last checkpoint</source>
        <translation>从此运行的最后一个检查点继续</translation>
    </message>
    <message>
        <source>Unpin</source>
        <translation>取消固定</translation>
    </message>
    <message>
        <source>Pin as current</source>
        <translation>固定为当前模型</translation>
    </message>
</context>
<context>
    <name>boxwright::ScorePanel</name>
    <message>
        <source>Confidence</source>
        <translation>置信度</translation>
    </message>
    <message>
        <source>Match IoU</source>
        <translation>匹配 IoU</translation>
    </message>
    <message>
        <source>Counts</source>
        <translation>计数</translation>
    </message>
    <message>
        <source>By COCO&apos;s rules: the mean over classes and over IoU from 0.5 to 0.95. The sliders do not change it.</source>
        <translation>按 COCO 规则，对各类别及 0.5 到 0.95 的 IoU 取平均值。不受滑块影响。</translation>
    </message>
    <message>
        <source>Predictions that score this or less are hidden and not counted</source>
        <translation>得分不高于此值的预测会被隐藏，且不计数</translation>
    </message>
    <message>
        <source>How much a prediction must overlap a label of its class to be a hit</source>
        <translation>预测与同类别标注的重叠达到多少才算命中</translation>
    </message>
    <message>
        <source>The most predictions that mAP counts for an image and class. COCO uses 100. Auto raises that when an image has more labels.</source>
        <translation>计算 mAP 时每张图像每个类别最多计入的预测数。COCO 使用 100。图像的标注更多时，“自动”会提高此值。</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Detections cap</source>
        <translation>检测数上限</translation>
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
        <translation>按类别</translation>
    </message>
    <message>
        <source>Hits</source>
        <translation>命中</translation>
    </message>
    <message>
        <source>False alarms</source>
        <translation>误检</translation>
    </message>
    <message>
        <source>Misses</source>
        <translation>漏检</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>精确率</translation>
    </message>
    <message>
        <source>Recall</source>
        <translation>召回率</translation>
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
        <translation>页面</translation>
    </message>
</context>
<context>
    <name>boxwright::Sparkline</name>
    <message>
        <source>Loss trend</source>
        <translation>损失趋势</translation>
    </message>
</context>
<context>
    <name>boxwright::StartChooser</name>
    <message>
        <source>Auto takes the built-in weights if the model has them. They need no download, and learn the most in a short run.</source>
        <translation>如果模型有内置权重，“自动”就会使用它们。内置权重无需下载，在短时间训练中学得最多。</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>A file…</source>
        <translation>文件…</translation>
    </message>
    <message>
        <source>A model on huggingface.co…</source>
        <translation>huggingface.co 上的模型…</translation>
    </message>
    <message>
        <source>Start from a file</source>
        <translation>以文件为起点</translation>
    </message>
    <message>
        <source>Weights (*.safetensors)</source>
        <translation>权重 (*.safetensors)</translation>
    </message>
    <message>
        <source>Start from a model on huggingface.co</source>
        <translation>以 huggingface.co 上的模型为起点</translation>
    </message>
    <message>
        <source>The id of a ResNet-18 or a Boxwright model:</source>
        <translation>ResNet-18 或 Boxwright 模型的 ID：</translation>
    </message>
</context>
<context>
    <name>boxwright::StartPanel</name>
    <message>
        <source>Start training</source>
        <translation>开始训练</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Mark done</source>
        <translation>标记为已完成</translation>
    </message>
    <message>
        <source>Only done images train. An object without a box teaches the model to miss it.</source>
        <translation>只有已完成的图像会用于训练。未画框的目标会让模型学会漏检。</translation>
    </message>
    <message>
        <source>The run keeps its checkpoint, and can be resumed</source>
        <translation>运行会保留检查点，之后可以恢复</translation>
    </message>
    <message numerus="yes">
        <source>Mark %Ln image(s) in progress done</source>
        <translation>
            <numerusform>将 %Ln 张进行中的图像标记为已完成</numerusform>
        </translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Saving the checkpoint…</source>
        <translation>正在保存检查点…</translation>
    </message>
</context>
<context>
    <name>boxwright::SummaryPanel</name>
    <message>
        <source>Splits</source>
        <translation>划分</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>划分</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>已完成</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>图像</translation>
    </message>
    <message>
        <source>Warnings</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>None.</source>
        <translation>无。</translation>
    </message>
    <message>
        <source>Click one to see its images.</source>
        <translation>单击一项可查看相关图像。</translation>
    </message>
</context>
<context>
    <name>boxwright::TaskStatus</name>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Working</source>
        <translation>正在处理</translation>
    </message>
</context>
<context>
    <name>boxwright::ThresholdChooser</name>
    <message>
        <source>Goal</source>
        <translation>要求</translation>
    </message>
    <message>
        <source>What the threshold is chosen for</source>
        <translation>选择阈值的目标</translation>
    </message>
    <message>
        <source>Best F1</source>
        <translation>最佳 F1</translation>
    </message>
    <message>
        <source>Precision ≥</source>
        <translation>精确率 ≥</translation>
    </message>
    <message>
        <source>Recall ≥</source>
        <translation>召回率 ≥</translation>
    </message>
    <message>
        <source>At least</source>
        <translation>至少</translation>
    </message>
    <message>
        <source>The precision or recall to reach</source>
        <translation>要达到的精确率或召回率</translation>
    </message>
    <message>
        <source>Gives each class a threshold of its own. It takes a few dozen labels a class.</source>
        <translation>为每个类别单独设置阈值。每个类别需要几十个标注。</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>查找</translation>
    </message>
    <message>
        <source>Sets the confidence that meets the goal on this split</source>
        <translation>设为在此划分上满足要求的置信度</translation>
    </message>
    <message>
        <source>The model will detect at the confidence that is set now</source>
        <translation>模型将按当前设置的置信度检测</translation>
    </message>
    <message>
        <source>Which threshold?</source>
        <translation>选择阈值</translation>
    </message>
    <message>
        <source>Imported predictions have no model to save it in.</source>
        <translation>导入的预测没有模型，无法保存阈值。</translation>
    </message>
    <message>
        <source>The model detects at %1.</source>
        <translation>模型的检测阈值为 %1。</translation>
    </message>
    <message>
        <source>The model detects at a threshold for each class.</source>
        <translation>模型按各类别自己的阈值检测。</translation>
    </message>
    <message>
        <source>For each class</source>
        <translation>按类别分别设置</translation>
    </message>
    <message>
        <source>Save in model</source>
        <translation>保存到模型</translation>
    </message>
</context>
<context>
    <name>boxwright::ThumbnailGrid</name>
    <message>
        <source>Images</source>
        <translation>图像</translation>
    </message>
</context>
<context>
    <name>boxwright::TrainForm</name>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>The kind of network</source>
        <translation>网络类型</translation>
    </message>
    <message>
        <source>Start from</source>
        <translation>起点</translation>
    </message>
    <message>
        <source>ResNet-18 can do better on animals in clutter.</source>
        <translation>对于杂乱背景中的动物，ResNet-18 可能更好。</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>时长</translation>
    </message>
    <message>
        <source>The learning rate&apos;s schedule stretches to fit</source>
        <translation>学习率调度会随时长自动调整</translation>
    </message>
    <message>
        <source>Unit of length</source>
        <translation>时长单位</translation>
    </message>
    <message>
        <source>Train for a time, or for so many passes through the images</source>
        <translation>按时长训练，或按遍历图像的轮数训练</translation>
    </message>
    <message>
        <source>minutes</source>
        <translation>分钟</translation>
    </message>
    <message>
        <source>epochs</source>
        <translation>轮</translation>
    </message>
    <message>
        <source>More settings</source>
        <translation>更多设置</translation>
    </message>
    <message>
        <source>New run</source>
        <translation>新建运行</translation>
    </message>
    <message>
        <source>Input size</source>
        <translation>输入尺寸</translation>
    </message>
    <message>
        <source>The longer side that images are shrunk to. Small objects need more; time grows with its square.</source>
        <translation>图像缩小后的长边。小目标需要更大的尺寸；耗时与其平方成正比。</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>切片</translation>
    </message>
    <message>
        <source>Works at full resolution, in tiles of the input&apos;s size. Auto does so when shrinking would lose the objects.</source>
        <translation>按输入尺寸切片，以原始分辨率处理。“自动”会在缩小图像将丢失目标时启用切片。</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>On</source>
        <translation>开</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>关</translation>
    </message>
    <message>
        <source>Batch</source>
        <translation>批大小</translation>
    </message>
    <message>
        <source>Images a step. Memory grows with it.</source>
        <translation>每步的图像数。越大占用内存越多。</translation>
    </message>
    <message>
        <source>Learning rate</source>
        <translation>学习率</translation>
    </message>
    <message>
        <source>The peak size of a step. Lower it if the loss jumps or turns infinite.</source>
        <translation>步长的峰值。如果损失剧烈波动或变为无穷大，请调低。</translation>
    </message>
    <message>
        <source>Confidence</source>
        <translation>置信度</translation>
    </message>
    <message>
        <source>The model will drop boxes that score this or less.</source>
        <translation>模型将丢弃得分不高于此值的框。</translation>
    </message>
    <message>
        <source>NMS IoU</source>
        <translation>NMS IoU</translation>
    </message>
    <message>
        <source>The model will drop a box that overlaps a better one this much or more.</source>
        <translation>模型将丢弃与更优框的重叠达到此值的框。</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>随机种子</translation>
    </message>
    <message>
        <source>Decides the first weights, the order of images and their changes.</source>
        <translation>决定初始权重、图像顺序和图像变换。</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>设备</translation>
    </message>
    <message>
        <source>Auto takes a CUDA GPU when there is one.</source>
        <translation>“自动”会在有 CUDA GPU 时使用它。</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>计算精度</translation>
    </message>
    <message>
        <source>Auto takes bfloat16 where the hardware has it, which is faster.</source>
        <translation>“自动”会在硬件支持时使用更快的 bfloat16。</translation>
    </message>
    <message>
        <source>Flips</source>
        <translation>翻转</translation>
    </message>
    <message>
        <source>Turn them off when left and right matter. Both ways suits views from above.</source>
        <translation>需要区分左右时请关闭。“水平和垂直”适用于俯视图像。</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Left to right</source>
        <translation>水平</translation>
    </message>
    <message>
        <source>Both ways</source>
        <translation>水平和垂直</translation>
    </message>
    <message>
        <source>Vary brightness and saturation</source>
        <translation>随机调整亮度和饱和度</translation>
    </message>
    <message>
        <source>Turn it off when a shade tells classes apart.</source>
        <translation>靠颜色深浅区分类别时请关闭。</translation>
    </message>
    <message>
        <source>Vary scale and position</source>
        <translation>随机调整缩放和位置</translation>
    </message>
    <message>
        <source>Turn it off when size or place tells classes apart.</source>
        <translation>靠大小或位置区分类别时请关闭。</translation>
    </message>
    <message>
        <source>Suppress across classes</source>
        <translation>跨类别抑制</translation>
    </message>
    <message>
        <source>Of overlapping boxes, keep the best whatever their classes.</source>
        <translation>框相互重叠时，不论类别只保留最优的一个。</translation>
    </message>
</context>
<context>
    <name>boxwright::TrainPage</name>
    <message>
        <source>No runs yet</source>
        <translation>暂无运行</translation>
    </message>
    <message>
        <source>Press Start training. Each part of the loss gets a live chart here, and you can go on labelling meanwhile.</source>
        <translation>单击“开始训练”。此处会显示各项损失的实时图表，训练期间可以继续标注。</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>图表</translation>
    </message>
    <message>
        <source>Inside</source>
        <translation>内部</translation>
    </message>
    <message>
        <source>This model was trained elsewhere</source>
        <translation>此模型是在别处训练的</translation>
    </message>
    <message>
        <source>It has no charts. It can suggest boxes and detect, and Review scores it.</source>
        <translation>它没有图表。它可以给出建议框和进行检测，也可以在审查页评分。</translation>
    </message>
    <message>
        <source>Run %1 · %2 · %3</source>
        <translation>运行 %1 · %2 · %3</translation>
    </message>
</context>
<context>
    <name>boxwright::TrainingSession</name>
    <message numerus="yes">
        <source>Training goes on without %Ln image(s) that cannot be read.</source>
        <translation>
            <numerusform>已跳过 %Ln 张无法读取的图像，训练继续进行。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>boxwright::Visibility</name>
    <message>
        <source>Show</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>隐藏</translation>
    </message>
    <message>
        <source>Unlock</source>
        <translation>解锁</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>锁定</translation>
    </message>
</context>
<context>
    <name>boxwright::WelcomePage</name>
    <message>
        <source>Recent projects</source>
        <translation>最近的项目</translation>
    </message>
    <message>
        <source>Boxwright</source>
        <translation>Boxwright</translation>
    </message>
    <message>
        <source>Draw boxes, train a detector, see its errors, fix the labels, and go round again.</source>
        <translation>画框、训练检测器、查看错误、修正标注，不断迭代。</translation>
    </message>
    <message>
        <source>New project…</source>
        <translation>新建项目…</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>打开…</translation>
    </message>
    <message>
        <source>Try the sample project</source>
        <translation>试用示例项目</translation>
    </message>
    <message>
        <source>Labelled scenes of nuts, bolts and washers, ready to train on</source>
        <translation>已标注的螺母、螺栓和垫圈场景，可直接训练</translation>
    </message>
    <message>
        <source>Learn YOLOv1</source>
        <translation>学习 YOLOv1</translation>
    </message>
    <message>
        <source>Watch a 7×7 grid learn the sample project, cell by cell</source>
        <translation>逐格观察 7×7 网格如何学习示例项目</translation>
    </message>
</context>
<context>
    <name>boxwright::Workspace</name>
    <message>
        <source>Images</source>
        <translation>图像</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>标注</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>训练</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>审查</translation>
    </message>
    <message>
        <source>Detect</source>
        <translation>检测</translation>
    </message>
    <message>
        <source>Import predictions for the split that Review shows</source>
        <translation>为“审查”页当前的划分导入预测</translation>
    </message>
    <message>
        <source>COCO results (*.json)</source>
        <translation>COCO 结果 (*.json)</translation>
    </message>
    <message>
        <source>Save a report</source>
        <translation>保存报告</translation>
    </message>
    <message>
        <source>Web page (*.html)</source>
        <translation>网页 (*.html)</translation>
    </message>
</context>
</TS>
