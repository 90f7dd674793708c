{* A table of the journal's sections against the zones. SettingsForm::fetch fills $untopic. *}
<script>
	$(function() {ldelim}
		$('#untopicSettings').pkpHandler('$.pkp.controllers.form.AjaxFormHandler');
	{rdelim});
</script>

<form id="untopicSettings" class="pkp_form" method="post" action="{$untopic.saveUrl|escape}">
	{csrf}
	<p>{$untopic.labels.introduction|escape}</p>
	<table class="pkpTable" style="width: 100%">
		<thead>
			<tr>
				<th scope="col" style="text-align: start">{$untopic.labels.section|escape}</th>
				{foreach $untopic.zones as $name}
					<th scope="col" style="text-align: start">{$name|escape}</th>
				{/foreach}
				<th scope="col" style="text-align: start">{$untopic.labels.wordLimit|escape}</th>
			</tr>
		</thead>
		<tbody>
			{foreach $untopic.rows as $row}
				<tr>
					<th scope="row" style="text-align: start">{$row.title|escape}</th>
					{foreach $untopic.zones as $zone => $name}
						<td>
							<input type="checkbox" name="requiredZones[{$row.id|escape}][]" value="{$zone|escape}"
								aria-label="{$row.title|escape}: {$name|escape}"{if isset($row.ticked[$zone])} checked{/if}>
						</td>
					{/foreach}
					<td>{$row.wordLimit|escape}</td>
				</tr>
			{/foreach}
		</tbody>
	</table>
	<p>{$untopic.labels.wordLimitHelp|escape}</p>
	{fbvFormButtons submitText="common.save"}
</form>
